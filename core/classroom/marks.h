#pragma once

#include "core/classroom/hand_in.h"

/// Marking hand-ins afresh, against the lesson.
namespace chalkline {

enum class Grade { Right, Wrong, Unanswered };

/// "right" and so on, as in JSON.
std::string_view idOf(Grade grade);

/// A question, a task and each question of practice are one mark each.
struct PageMark {
    std::optional<Grade> grade; ///< Right only if all of it is. None if there is nothing to do.
    std::size_t score = 0;
    std::size_t outOf = 0;
    std::size_t tries = 0;
    std::vector<Slip> slips; ///< Of each question's first wrong reply.
};

struct StudentMarks {
    HandIn handIn; ///< With an entry for every page.
    std::vector<PageMark> pages;
    std::size_t score = 0;
    std::size_t outOf = 0;
};

/// The page's question as it was put to this student, with their replies. The page must have one.
Result<Attempt> attemptOf(const LessonPage& page, const Scene& scene, const Replies& replies);

/// Whether the work does the page's task. `start` is the scene that the student was given.
bool doesTask(const LessonPage& page, const Scene& start, const PageWork& work);

/// A short key for each page, from its words alone, so that a check can be mended and the marking
/// done again.
std::vector<std::string> pageKeysOf(const Lesson& lesson);

/// An error if it is for another lesson, or for this one with its pages in another order.
Result<StudentMarks> markHandIn(const Lesson& lesson, HandIn handIn);

struct CommonMistake {
    std::size_t page = 0;
    Slip slip{};
    std::vector<std::size_t> students; ///< Their places in the list.
};

/// The commonest first.
std::vector<CommonMistake> commonMistakesOf(std::span<const StudentMarks> students);

/// Says which names are on several hand-ins, each of which counts. None if all differ.
std::optional<std::string> warningOfRepeats(std::span<const StudentMarks> students);

/// Whether all that the page asks has been answered, rightly or not.
bool isPageFinished(const LessonPage& page, const PageMark& mark, const PageWork& work);

std::size_t unfinishedPageCount(const Lesson& lesson, const StudentMarks& marks);
/// A lesson with nothing to mark is complete when its last page is the one on show.
bool isLessonComplete(const Lesson& lesson, const StudentMarks& marks, std::size_t shownPage);

/// The pages that have something to mark.
std::vector<std::size_t> markedPagesOf(const Lesson& lesson);

/// "Page 2: Added the components; Page 3: …".
std::string mistakesText(const StudentMarks& student);

/// Each of a student's replies on a page with what was said to it, a line each.
std::vector<std::string> repliesText(const Lesson& lesson, std::size_t index, const HandIn& handIn);

/// "3. Forces on a slope", for the head of a column.
std::string pageHeading(const Lesson& lesson, std::size_t index);

/// "✓", "✗", "–", or for several marks "3/5". Empty if there is nothing to do.
std::string markText(const PageMark& mark);

} // namespace chalkline
