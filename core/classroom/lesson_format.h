#pragma once

#include "core/classroom/lesson.h"
#include "core/format/json.h"
#include "core/numbers/result.h"

/// The .lesson format, which docs/lessons.md describes.
namespace chalkline {

/// The lesson in a UTF-8 text, with every scene and every task's check tried.
Result<Lesson> readLesson(std::string_view text);
std::string writeLesson(const Lesson& lesson);

/// The same for a lesson inside other JSON.
Result<Lesson> lessonFromJson(const json::Value& value);
json::Value lessonToJson(const Lesson& lesson);

} // namespace chalkline
