#pragma once

#include "core/classroom/lesson.h"
#include "core/numbers/result.h"

/// The .lesson format, which docs/classroom.md describes.
namespace chalkline {

/// The lesson in a UTF-8 text, with every scene and every task's check tried.
Result<Lesson> readLesson(std::string_view text);
std::string writeLesson(const Lesson& lesson);

} // namespace chalkline
