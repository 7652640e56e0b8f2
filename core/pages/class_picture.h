#pragma once

#include "core/classroom/class_answers.h"
#include "core/pages/exhibit.h"

namespace chalkline {

/// Whether the page puts the same kind of thing to everyone, as a question or a task.
bool hasClassPicture(const LessonPage& page);

/// All of a class's answers to one page on one slide, with no names: replies as arrows, points or
/// rays over the scene, or as dots on a number line; a task as everyone's scenes over each other.
Page classPicture(const Lesson& lesson, std::size_t index, std::span<const StudentMarks> students,
                  WhichTry which, const Theme& theme, const TextMetrics& metrics);

} // namespace chalkline
