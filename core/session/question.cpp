#include "core/session/question.h"

#include "core/classroom/response_reader.h"
#include "core/classroom/slips.h"
#include "core/numbers/sentence.h"
#include "core/session/document.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

Prose& startLine(Prose& prose) {
    return prose.add(prose.markdown.empty() ? "" : "\n\n");
}

/// Only a line with a matrix or a column is typeset, so that the others can wrap anywhere.
Prose workingProse(const Exercise& exercise) {
    Prose prose;
    for (std::size_t i = 0; i < exercise.working.size(); ++i) {
        startLine(prose);
        if (exercise.typesetWorking.empty() ||
            !hasRows({Math::Form::Row, exercise.typesetWorking[i]}))
            prose.addPlain(exercise.working[i]);
        else
            for (const Math& piece : exercise.typesetWorking[i])
                prose.addMath(piece);
    }
    return prose;
}

Message remarkOn(const Attempt& attempt) {
    const std::string& answer = attempt.exercise().answerText;
    const auto& latest = attempt.latest();
    if (!latest)
        return {attempt.sawSolution() ? sentence(tr("The answer is {0}."), answer)
                                      : typingHint(attempt.exercise())};
    if (latest->marking.isRight)
        return {"✓ " + latest->marking.remark, Tone::Right};
    return {sentence(attempt.isClosed() ? tr("✗ {0}\nThe answer is {1}.") : tr("✗ {0}\nTry again."),
                     latest->marking.remark, answer),
            Tone::Wrong};
}

QuestionView viewOfAttempt(const Attempt& attempt) {
    QuestionView view{.isTyped = attempt.exercise().asks != Asks::Verdict,
                      .lastReply = attempt.latest() ? attempt.latest()->typed : "",
                      .unit = attempt.exercise().unit,
                      .remark = remarkOn(attempt),
                      .isSettled = attempt.isClosed() && attempt.latest()};
    if (!view.isTyped) {
        view.choices = {{tr("Inside"), replyText(Location::Inside)},
                        {tr("Outside"), replyText(Location::Outside)}};
        view.lastReply.clear();
    }
    return view;
}

QuestionView summaryOfRound(const PracticePlay& practice) {
    const std::size_t asked = practice.markedCount();
    std::size_t mended = 0;
    std::map<Slip, std::size_t> slips;
    for (const Attempt& attempt : practice.attempts()) {
        mended += attempt.isRight() && !attempt.wasRightAtOnce() ? 1 : 0;
        if (const auto slip = attempt.slip())
            ++slips[*slip];
    }
    QuestionView view{.subject = tr("Summary"), .key = "summary"};
    view.prompt.addPlain(trCounted("You had {1} of {0} question right at the first try.",
                                   "You had {1} of {0} questions right at the first try.", asked,
                                   groupedText(practice.rightCount())));
    if (practice.rightCount() == asked)
        view.remark = {tr("✓ Not one mistake."), Tone::Right};
    else if (mended > 0)
        view.remark = {trCounted("You put {0} more right at the second try.",
                                 "You put {0} more right at the second try.", mended),
                       Tone::Result};
    else
        view.remark = {slips.empty()
                           ? tr("In the next round, Show me goes through a question step by step.")
                           : tr("Below is what to watch for next time.")};
    for (const auto& [slip, count] : slips)
        startLine(view.details)
            .addPlain(trCounted("{1}: {0} time", "{1}: {0} times", count, titleOf(slip)));
    if (practice.topic()) {
        view.onward = tr("Practise again");
        view.leave = tr("Close");
    }
    return view;
}

QuestionView viewOfPractice(const PracticePlay& practice) {
    const Exercise& exercise = *practice.exercise();
    const std::size_t number = practice.attempts().size();
    QuestionView view = viewOfAttempt(practice.attempt());
    view.subject =
        sentence(practice.topic() ? tr("{2}, question {0} of {1}") : tr("Question {0} of {1}"),
                 groupedText(number), groupedText(practice.count()),
                 practice.topic() ? translated(practice.topic()->title) : "");
    view.key = view.subject + exercise.prompt;
    view.prompt.addPlain(exercise.prompt);
    if (practice.draft() && view.isTyped) {
        view.draft = responseText(*practice.draft());
        view.remark = {typingHint(exercise)};
        view.isSettled = false;
    }
    if (practice.showsWorking())
        view.details = workingProse(exercise);
    view.score = sentence(tr("{0} of {1} right"), groupedText(practice.rightCount()),
                          groupedText(practice.markedCount()));
    view.canShowSolution = true;
    view.onward = number < practice.count() ? tr("Next question") : tr("See the summary");
    view.leave = practice.topic() ? tr("Finish") : "";
    return view;
}

QuestionView viewOfAsk(const LessonPlay& lesson) {
    constexpr std::size_t triesBeforeSolution = 2;
    const Attempt& attempt = *lesson.attempt();
    const Exercise& exercise = attempt.exercise();
    QuestionView view = viewOfAttempt(attempt);
    view.key = sentence("{0} {1} {2}", std::to_string(lesson.index()),
                        lesson.student() ? *lesson.student() : "", exercise.prompt);
    view.prompt.addPlain(exercise.prompt, &exercise.scene, exercise.notation);
    view.isSettled = false;
    if (attempt.sawSolution())
        view.details = workingProse(exercise);
    view.canShowSolution = !attempt.isClosed() && attempt.tries().size() >= triesBeforeSolution;
    return view;
}

} // namespace

std::optional<QuestionView> questionOf(const Document& document) {
    const PracticePlay& practice = document.practice();
    if (!practice.exercise() && !document.lesson().attempt())
        return std::nullopt;
    QuestionView view = !practice.exercise()    ? viewOfAsk(document.lesson())
                        : practice.isFinished() ? summaryOfRound(practice)
                                                : viewOfPractice(practice);
    view.title = practice.exercise() ? tr("Practice") : tr("Question");
    return view;
}

std::optional<Message> reply(Document& document, const std::string& typed) {
    std::optional<Error> error;
    if (document.practice().exercise()) {
        error = document.practice().reply(typed);
    } else if (Attempt* attempt = document.lesson().attempt()) {
        error = attempt->reply(typed);
        if (!error) {
            document.announceClassroom();
            bringIntoView(document, attempt->figure());
        }
    }
    if (!error)
        return std::nullopt;
    return Message{sentence(tr("That cannot be read: {0}. It costs no try."), error->cause),
                   Tone::Problem};
}

void bringIntoView(Document& document, const Figure& reply) {
    constexpr double furthestShown = 40; // Beyond it, the question would shrink to a speck.
    if (const Box drawn = boundsOf(reply);
        !reply.inSpace.empty() ||
        (!drawn.isEmpty() && Box{{}, {}}.grown(furthestShown).contains(drawn)))
        document.made(drawn);
}

void showSolution(Document& document) {
    if (const auto question = questionOf(document); !question || !question->canShowSolution)
        return;
    if (document.practice().exercise())
        return document.practice().showSteps();
    document.lesson().attempt()->showSolution();
    document.announceClassroom();
}

void goOnward(Document& document) {
    PracticePlay& practice = document.practice();
    if (practice.exercise() && !practice.isFinished())
        practice.next();
    else if (practice.exercise() && practice.topic())
        practice.start(*practice.topic(), practice.seed() + 1);
}

void leavePractice(Document& document) {
    PracticePlay& practice = document.practice();
    if (practice.exercise() && !practice.isFinished() && practice.markedCount() > 0)
        practice.finish();
    else
        document.replace({});
}

Prose pageProse(const Document& document) {
    const LessonPage& page = *document.lesson().page();
    Prose prose;
    if (!page.title.empty())
        prose.add("### ").addPlain(page.title).add("\n\n");
    if (document.lesson().awaitsName())
        return prose.addPlain(
            tr("Type your name first. This page gives each student their own numbers."));
    return prose.add(page.text, &document.scene(), document.notation());
}

Prose taskProse(const Document& document) {
    const LessonPlay& lesson = document.lesson();
    const Task& task = lesson.page()->task;
    if (task.text.empty() || lesson.awaitsName())
        return {};
    return Prose()
        .add(lesson.isTaskDone() ? tr("**✓ Done.**") : tr("**Try it:**"))
        .add(" ")
        .addPlain(lesson.isTaskDone() ? task.praise : task.text, &document.scene(),
                  document.notation());
}

} // namespace chalkline
