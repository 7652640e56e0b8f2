#pragma once

#include "core/classroom/lesson.h"

/// Formulas that suit a page's scene, for an author to start from.
namespace chalkline {

struct Suggestion {
    std::string formula;
    std::string meaning;
};

std::vector<Suggestion> suggestedChecks(const LessonPage& page);
std::vector<Suggestion> suggestedAnswers(const LessonPage& page);

} // namespace chalkline
