#pragma once

#include "core/classroom/marks.h"

namespace chalkline {

/// Students who gave the same answer.
struct AnswerGroup {
    Response response;
    std::size_t count = 0;
    bool isRight = false;
    std::optional<Slip> slip;
};

struct ClassAnswers {
    Exercise exercise;               ///< With the page's own numbers.
    std::vector<AnswerGroup> groups; ///< The largest first.
    std::size_t unanswered = 0;
};

enum class WhichTry { First, Last };

/// What a class replied to a page's question. Where the numbers vary, each reply is carried over
/// to the page's own: a right one to the answer, a known mistake to the same mistake, and any other
/// by the turn and the scaling that take the student's answer to the page's.
Result<ClassAnswers> classAnswersTo(const Lesson& lesson, std::size_t index,
                                    std::span<const StudentMarks> students, WhichTry which);

} // namespace chalkline
