#pragma once

#include "core/classroom/marks.h"

#include <QStringList>

namespace chalkline {

constexpr auto handInEnding = "handin";

/// A file that could not be marked.
struct Unmarked {
    QString file;
    Error error;
};

struct HandInPile {
    std::vector<std::pair<QString, HandIn>> read; ///< Each with its file.
    std::vector<Unmarked> unread;
    QStringList lessonFiles; ///< Any that lie among them.
};

struct ClassMarks {
    std::vector<StudentMarks> students;
    QStringList files; ///< One for each.
    std::vector<Unmarked> unmarked;
};

/// Whether it is a folder, a ZIP archive or a hand-in.
bool mayHoldHandIns(const QString& path);

/// Each path is one of those. In a folder or an archive, only the files that end in .handin count.
HandInPile readHandIns(const QStringList& paths);

ClassMarks markAll(const Lesson& lesson, HandInPile pile);

} // namespace chalkline
