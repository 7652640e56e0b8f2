#pragma once

#include "core/classroom/lesson.h"
#include "core/format/json_node.h"

/// The fields `locked`, `ask`, `vary` and `practice` of a lesson's page.
namespace chalkline {

/// The page must have its scene and its task already.
void readQuestions(const JsonNode& node, LessonPage& page);
void addQuestions(json::Object& fields, const LessonPage& page);

/// The first thing that makes a page impossible to set, such as a check that names an object which
/// has been deleted. Its place is that formula.
std::optional<Error> problemOf(const LessonPage& page);

} // namespace chalkline
