#pragma once

#include "core/topics/topic.h"

namespace chalkline {

/// One question, and the methods that answer it.
struct Rivals {
    std::string_view id;
    const char* title; ///< This and the next are marked with `trLater`.
    const char* advice;
    QuestionForm form;
    std::vector<Algorithm> algorithms; ///< A pitfall comes last.
    std::string_view drawn; ///< The one whose answer is drawn over the scene, and summed up.
    Readings readings;      ///< All that the algorithms' outcomes give.
};

/// A topic that waits to be asked. All its findings come from the algorithms' traces: a card for
/// each, with its last picture, its verdict and its work.
Topic topicOf(Rivals rivals);

/// For `Algorithm::refusal`, where the work grows as the square of the objects' points.
std::optional<std::string> pastQuadraticLimit(const Subject& subject);
std::optional<std::string> pastQuadraticLimit(std::size_t points);

} // namespace chalkline
