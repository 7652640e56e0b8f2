#include "app/web/regions.h"

#include "app/web/typeset.h"
#include "core/numbers/sentence.h"
#include "core/session/question.h"
#include "core/text/words.h"

namespace chalkline::web {

namespace {

Markup pageButtons(Workspace& work, Controls& controls) {
    LessonPlay& play = work.document.lesson();
    const std::optional<StudentMarks>& marks = work.keeper.marks();
    Markup list = element("nav.pages").set("aria-label", tr("Pages"));
    for (std::size_t i = 0; i < play.lesson()->pages.size(); ++i) {
        const bool isRight =
            marks && i < marks->pages.size() && marks->pages[i].grade == Grade::Right;
        const std::string heading = pageHeading(*play.lesson(), i);
        Markup button =
            controls
                .button(isRight ? "button.done" : "button",
                        std::to_string(i + 1) + (isRight ? "✓" : ""),
                        [&play, i] { play.turnTo(i); })
                .set("title", heading)
                .set("aria-label", isRight ? sentence(tr("{0}, done"), heading) : heading);
        if (i == play.index())
            button.set("aria-current", "step");
        list.add(std::move(button));
    }
    return std::move(list).add(controls.button(
        "button.chip", tr("Start the page again"), [&play] { play.restartPage(); },
        work.document.history().index() > 0));
}

Markup replyForm(Workspace& work, Controls& controls, const QuestionView& question) {
    const auto give = [&work](const std::string& typed) {
        work.replyComplaint = reply(work.document, typed);
    };
    if (!question.isTyped) {
        Markup choices = element("div.row");
        for (const QuestionView::Choice& choice : question.choices)
            choices.add(
                controls.button("button", choice.label, [give, choice] { give(choice.reply); }));
        return choices;
    }
    const auto type = [&work](const std::string& text) {
        work.typedReply = text;
        work.document.practice().dropDraft();
    };
    return controls.form("form.row",
                         parts(controls.field(tr("Your answer"), work.typedReply, type)
                                   .set("id", "answer")
                                   .set("placeholder", tr("Your answer")),
                               question.unit.empty() ? Markup() : element("span", question.unit),
                               element("button.primary", tr("Check"))),
                         [&work, give, question] {
                             if (question.isSettled && work.typedReply == question.lastReply)
                                 goOnward(work.document);
                             else
                                 give(work.typedReply);
                         });
}

} // namespace

Markup lessonRegion(Workspace& work, Controls& controls) {
    Document& document = work.document;
    LessonPlay& play = document.lesson();
    if (!play.page() || work.pageForm)
        return {};
    const std::size_t index = play.index();
    const std::size_t count = play.lesson()->pages.size();
    const std::string place =
        sentence(tr("{0} of {1}"), groupedText(index + 1), groupedText(count));
    Markup made = panel(
        tr("Lesson"),
        work.keeper.isOnHomework() ? place : sentence("{0}: {1}", place, play.lesson()->title),
        parts(controls.button(
                  "button.chip", tr("Back"), [&play, index] { play.turnTo(index - 1); }, index > 0),
              controls.button(
                  play.isTaskDone() ? "button.chip.primary" : "button.chip", tr("Next"),
                  [&play, index] { play.turnTo(index + 1); }, index + 1 < count)));
    made.add(element("div.words", parts(proseElement(pageProse(document), work.theme()))));
    if (const Prose task = taskProse(document); !task.markdown.empty())
        made.add(element(play.isTaskDone() ? "div.callout.task" : "div.callout.task.wrong",
                         parts(proseElement(task, work.theme())))
                     .set("role", "status"));
    return std::move(made).add(pageButtons(work, controls));
}

Markup questionRegion(Workspace& work, Controls& controls) {
    Document& document = work.document;
    const auto question = questionOf(document);
    if (const std::string key = question ? question->key : "";
        std::exchange(work.questionKey, key) != key) {
        work.typedReply = question ? question->lastReply : "";
        work.replyComplaint.reset();
    }
    if (!question || work.pageForm)
        return {};
    if (question->draft) {
        work.typedReply = *question->draft;
        work.replyComplaint.reset();
    }

    const auto button = [&](const char* name, const std::string& label, void (*act)(Document&)) {
        return label.empty() ? Markup()
                             : controls.button(name, label, [&document, act] { act(document); });
    };
    return panel(question->title, question->subject,
                 parts(button("button.chip", question->leave, leavePractice)))
        .add(element("div.prompt", parts(proseElement(question->prompt, work.theme()))))
        .add(replyForm(work, controls, *question))
        .add(messageElement("p.callout.remark", work.replyComplaint.value_or(question->remark))
                 .set("role", "status"))
        .add(question->details.markdown.empty()
                 ? Markup()
                 : element("div.working", parts(proseElement(question->details, work.theme()))))
        .add(element(
            "div.row",
            parts(question->score.empty() ? Markup() : element("span.score", question->score),
                  button("button", question->canShowSolution ? tr("Show me") : "", showSolution),
                  button("button", question->onward, goOnward))));
}

} // namespace chalkline::web
