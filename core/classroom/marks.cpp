#include "core/classroom/marks.h"

#include "core/analysis/ball_run.h"
#include "core/classroom/ask.h"
#include "core/classroom/givens.h"
#include "core/classroom/slips.h"
#include "core/classroom/task_check.h"
#include "core/formula/scene_formulas.h"
#include "core/numbers/sentence.h"
#include "core/scene/challenge.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

/// For a hand-in that does not say: the page's own, with time for the balls to run.
TaskSetting usualSettingOf(const LessonPage& page) {
    constexpr double seconds = 20;
    TaskSetting setting{page.focus, false, static_cast<std::size_t>(seconds * page.framesPerSecond),
                        page.framesPerSecond, page.ghosts};
    setting.focus.insert(setting.focus.end(), page.selection.begin(), page.selection.end());
    return setting;
}

std::size_t marksOn(const LessonPage& page) {
    return page.practice ? page.practice->count
                         : (page.ask ? 1U : 0U) + (page.task.check.empty() ? 0U : 1U);
}

/// The page's own question, or those of its practice that the student reached.
std::vector<Attempt> attemptsOn(const LessonPage& page, std::size_t index, const HandIn& handIn) {
    const PageWork& work = handIn.pages.at(index);
    std::vector<Attempt> attempts;
    if (page.practice && !work.questions.empty()) {
        std::vector<Exercise> exercises = exercisesFor(page, index, handIn.student);
        for (std::size_t i = 0; i < std::min(exercises.size(), work.questions.size()); ++i)
            attempts.emplace_back(std::move(exercises[i]), work.questions[i]);
    } else if (page.ask && !work.replies.typed.empty()) {
        if (auto attempt = attemptOf(page, sceneFor(page, handIn.student), work.replies))
            attempts.push_back(std::move(*attempt));
    }
    return attempts;
}

PageMark markPage(const LessonPage& page, std::size_t index, const HandIn& handIn) {
    const PageWork& work = handIn.pages[index];
    const bool hasTask = !page.task.check.empty();
    PageMark mark{.outOf = marksOn(page)};
    if (mark.outOf == 0)
        return mark;
    for (const Attempt& attempt : attemptsOn(page, index, handIn)) {
        mark.score += (page.practice ? attempt.wasRightAtOnce() : attempt.isRight()) ? 1 : 0;
        mark.tries += attempt.tries().size();
        if (const auto slip = attempt.slip())
            mark.slips.push_back(*slip);
    }
    if (hasTask && work.scene) {
        mark.score += doesTask(page, sceneFor(page, handIn.student), work) ? 1 : 0;
        mark.tries = std::max<std::size_t>(mark.tries, 1);
    }
    mark.grade = mark.score == mark.outOf ? Grade::Right
                 : mark.tries > 0         ? Grade::Wrong
                                          : Grade::Unanswered;
    return mark;
}

} // namespace

std::string_view idOf(Grade grade) {
    constexpr std::array<std::string_view, 3> ids{"right", "wrong", "unanswered"};
    return ids.at(static_cast<std::size_t>(grade));
}

Result<Attempt> attemptOf(const LessonPage& page, const Scene& scene, const Replies& replies) {
    auto exercise = exerciseOf(*page.ask, scene, page.notation.value_or(Notation{}));
    if (!exercise)
        return exercise.error();
    return Attempt(std::move(*exercise), replies);
}

bool doesTask(const LessonPage& page, const Scene& start, const PageWork& work) {
    if (!work.scene || page.task.check.empty())
        return false;
    Scene scene = withGivensPutBack(*work.scene, start, page);
    if (applyRules(start, scene) || !idsOf(readingsIn(page.task.check, start), scene).empty())
        return false;
    const TaskSetting setting = work.setting.value_or(usualSettingOf(page));
    const Focus focus = focusOn(scene, {}, idsOf(setting.focus, scene));
    std::optional<BallRun> run;
    if (focus.ball)
        run.emplace(scene, RunSetup{setting.framesPerSecond, setting.ghosts, focus.ball->id});
    const auto holdsNow = [&] {
        const auto outcome =
            holds(page.task.check, {scene, focus, run ? &*run : nullptr, setting.isOnLastStep});
        return outcome && *outcome;
    };
    if (const bool holdsAtStart = holdsNow(); holdsAtStart || !run)
        return holdsAtStart;
    while (run->frame() < setting.frame && run->forward()) {
    }
    return holdsNow();
}

std::vector<std::string> pageKeysOf(const Lesson& lesson) {
    constexpr std::uint64_t keyCount = 1'000'000;
    std::vector<std::string> keys;
    keys.reserve(lesson.pages.size());
    for (const LessonPage& page : lesson.pages) {
        std::string words =
            sentence("{0}/{1}/{2}", page.text, page.task.text, page.ask ? page.ask->text : "");
        for (const std::string& topic : page.practice.value_or(PracticeSet()).topics)
            words += topic;
        keys.push_back(std::to_string(seedFor(page.title, words) % keyCount));
    }
    return keys;
}

Result<StudentMarks> markHandIn(const Lesson& lesson, HandIn handIn) {
    if (handIn.lesson != lesson.title)
        return Error{"lesson", sentence(tr("it is for the lesson \"{0}\", and not \"{1}\""),
                                        handIn.lesson, lesson.title)};
    if (handIn.pages.size() > lesson.pages.size())
        return Error{"pages",
                     trCounted("it has {0} page, so it is for another version of the lesson",
                               "it has {0} pages, so it is for another version of the lesson",
                               handIn.pages.size())};
    const std::vector<std::string> keys = pageKeysOf(lesson);
    for (std::size_t i = 0; i < std::min(handIn.order.size(), keys.size()); ++i)
        if (const auto now = std::find(keys.begin(), keys.end(), handIn.order[i]);
            now != keys.end() && *now != keys[i])
            return Error{"order",
                         sentence(tr("its page {0} is now page {1}; put the pages back in the "
                                     "order in which they were shared"),
                                  std::to_string(i + 1), std::to_string(now - keys.begin() + 1))};
    handIn.pages.resize(lesson.pages.size());
    StudentMarks marks{std::move(handIn)};
    for (std::size_t i = 0; i < lesson.pages.size(); ++i) {
        const PageMark& mark = marks.pages.emplace_back(markPage(lesson.pages[i], i, marks.handIn));
        marks.score += mark.score;
        marks.outOf += mark.outOf;
    }
    return marks;
}

std::vector<CommonMistake> commonMistakesOf(std::span<const StudentMarks> students) {
    std::map<std::pair<std::size_t, Slip>, std::vector<std::size_t>> makers;
    for (std::size_t student = 0; student < students.size(); ++student)
        for (std::size_t page = 0; page < students[student].pages.size(); ++page)
            for (const Slip slip : students[student].pages[page].slips)
                if (auto& list = makers[{page, slip}]; list.empty() || list.back() != student)
                    list.push_back(student);
    std::vector<CommonMistake> all;
    all.reserve(makers.size());
    for (auto& [key, list] : makers)
        all.push_back({key.first, key.second, std::move(list)});
    std::stable_sort(all.begin(), all.end(), [](const CommonMistake& a, const CommonMistake& b) {
        return a.students.size() > b.students.size();
    });
    return all;
}

std::optional<std::string> warningOfRepeats(std::span<const StudentMarks> students) {
    std::map<std::string_view, std::size_t> counts;
    std::vector<std::string_view> repeated;
    for (const StudentMarks& student : students)
        if (++counts[student.handIn.student] == 2 && !student.handIn.student.empty())
            repeated.push_back(student.handIn.student);
    if (repeated.empty())
        return std::nullopt;
    return trCounted("{1} is on several hand-ins, and each is counted.",
                     "{0} names, such as {1}, are on several hand-ins, and each is counted.",
                     repeated.size(), labelText(std::string(repeated.front())));
}

bool isPageFinished(const LessonPage& page, const PageMark& mark, const PageWork& work) {
    if (page.practice)
        return work.questions.size() >= page.practice->count && work.questions.back() != Replies();
    return mark.grade != Grade::Unanswered;
}

std::size_t unfinishedPageCount(const Lesson& lesson, const StudentMarks& marks) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < lesson.pages.size(); ++i)
        count += isPageFinished(lesson.pages[i], marks.pages[i], marks.handIn.pages[i]) ? 0 : 1;
    return count;
}

bool isLessonComplete(const Lesson& lesson, const StudentMarks& marks, std::size_t shownPage) {
    return (marks.outOf > 0 || shownPage + 1 == lesson.pages.size()) &&
           unfinishedPageCount(lesson, marks) == 0;
}

std::vector<std::size_t> markedPagesOf(const Lesson& lesson) {
    std::vector<std::size_t> pages;
    for (std::size_t i = 0; i < lesson.pages.size(); ++i)
        if (marksOn(lesson.pages[i]) > 0)
            pages.push_back(i);
    return pages;
}

std::string mistakesText(const StudentMarks& student) {
    std::string text;
    for (std::size_t i = 0; i < student.pages.size(); ++i)
        for (const Slip slip : student.pages[i].slips)
            text.append(text.empty() ? "" : "; ")
                .append(sentence(tr("Page {0}: {1}"), std::to_string(i + 1), titleOf(slip)));
    return text;
}

std::vector<std::string> repliesText(const Lesson& lesson, std::size_t index,
                                     const HandIn& handIn) {
    const LessonPage& page = lesson.pages.at(index);
    std::vector<std::string> lines;
    for (const Attempt& attempt : attemptsOn(page, index, handIn)) {
        if (page.practice)
            lines.push_back(attempt.exercise().prompt);
        for (const Attempt::Try& each : attempt.tries())
            lines.push_back(sentence(each.marking.slip ? "{0} {1}  –  {2}" : "{0} {1}",
                                     each.marking.isRight ? "✓" : "✗", each.typed,
                                     each.marking.slip ? titleOf(*each.marking.slip) : ""));
        if (page.practice && attempt.isRight() && !attempt.wasRightAtOnce())
            lines.emplace_back(tr("In practice, only the first try scores."));
        if (attempt.sawSolution())
            lines.emplace_back(tr("The solution was shown."));
    }
    return lines;
}

std::string pageHeading(const Lesson& lesson, std::size_t index) {
    const std::string& title = lesson.pages.at(index).title;
    return sentence(title.empty() ? tr("Page {0}") : "{0}. {1}", std::to_string(index + 1), title);
}

std::string markText(const PageMark& mark) {
    if (!mark.grade)
        return {};
    if (mark.grade == Grade::Unanswered)
        return "–";
    if (mark.outOf > 1)
        return sentence("{0}/{1}", std::to_string(mark.score), std::to_string(mark.outOf));
    return mark.grade == Grade::Right ? "✓" : "✗";
}

} // namespace chalkline
