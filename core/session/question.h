#pragma once

#include "core/classroom/prose.h"
#include "core/drawing/figure.h"
#include "core/numbers/result.h"
#include "core/session/tone.h"

/// The question that is being put, be it a lesson's own or one of Practice, and a lesson's words.
namespace chalkline {

class Document;

struct QuestionView {
    /// A button that replies.
    struct Choice {
        std::string label;
        std::string reply;
    };

    std::string title;
    std::string subject;
    /// It differs from one question to the next, so that a host knows when to empty its field.
    std::string key;
    Prose prompt;
    bool isTyped = false;
    std::vector<Choice> choices;
    std::optional<std::string> draft; ///< What has been drawn, as it would be typed.
    std::string lastReply;
    std::string unit;
    Message remark;
    Prose details; ///< The working, or the summary's details.
    std::string score;
    bool isSettled = false; ///< Enter goes onward.
    bool canShowSolution = false;
    std::string onward; ///< The labels of two buttons, each empty where there is none.
    std::string leave;
};

/// None if nothing is being asked.
std::optional<QuestionView> questionOf(const Document& document);

/// Gives what to say in place of the remark, if the reply cannot be read.
std::optional<Message> reply(Document& document, const std::string& typed);
void showSolution(Document& document);
void goOnward(Document& document);
void leavePractice(Document& document);

/// The open page's heading and text, and its task as it stands. The second is empty if it has none.
Prose pageProse(const Document& document);
Prose taskProse(const Document& document);

void bringIntoView(Document& document, const Figure& reply);

} // namespace chalkline
