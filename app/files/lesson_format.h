#pragma once

#include "core/classroom/lesson.h"

#include <QString>

/// The .lesson format, which docs/classroom.md describes.
namespace chalkline {

constexpr auto lessonEnding = "lesson";

Result<Lesson> readLesson(QByteArray bytes);
std::string writeLesson(const Lesson& lesson);

/// Those in resources/lessons, in teaching order.
const std::vector<Lesson>& builtInLessons();

bool namesLesson(const QString& path);
/// A file, or "lesson:ID".
Result<Lesson> loadLesson(const QString& path);

} // namespace chalkline
