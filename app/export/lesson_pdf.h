#pragma once

#include "core/classroom/lesson.h"
#include "core/pages/worksheet.h"

#include <QByteArray>

namespace chalkline {

/// A sheet for each page, with its words, its picture, and room to answer. The key comes last.
Result<QByteArray> writeLessonPdf(const Lesson& lesson, WorksheetRequest::Paper paper, bool hasKey);

} // namespace chalkline
