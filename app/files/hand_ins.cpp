#include "app/files/hand_ins.h"

#include "app/files/lessons.h"
#include "app/files/load.h"
#include "app/files/text_input.h"
#include "app/files/zip_archive.h"
#include "core/text/words.h"

#include <QCollator>
#include <QDirIterator>

namespace chalkline {

namespace {

bool isZipName(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

/// A phone may add an ending of its own. macOS puts a file that starts "._" beside each one.
bool isHandInName(const QString& path) {
    const QFileInfo file(path);
    return file.completeSuffix().toLower().split('.').contains(handInEnding) &&
           !file.fileName().startsWith("._") && !path.endsWith('/');
}

void addHandIn(HandInPile& pile, const QString& name, Result<QByteArray> bytes) {
    auto handIn = bytes ? readHandIn(viewOf(decodeText(std::move(*bytes)))) : bytes.error();
    if (handIn)
        pile.read.emplace_back(name, std::move(*handIn));
    else
        pile.unread.push_back({name, handIn.error()});
}

void addFileToPile(HandInPile& pile, const QString& path) {
    auto bytes = readFile(path);
    if (!bytes || !isZipName(path))
        return addHandIn(pile, path, std::move(bytes));
    const auto add = [&](const QString& name, Result<QByteArray> entry) {
        addHandIn(pile, path + '/' + name, std::move(entry));
    };
    if (auto error = forEachZipEntry(*bytes, isHandInName, add))
        pile.unread.push_back({path, std::move(*error)});
}

void addFolderToPile(HandInPile& pile, const QString& folder) {
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        if (isHandInName(path) || isZipName(path))
            paths.append(path);
        else if (namesLesson(path))
            pile.lessonFiles.append(path);
    }
    QCollator order;
    order.setNumericMode(true);
    std::sort(paths.begin(), paths.end(), order);
    for (const QString& path : std::as_const(paths))
        addFileToPile(pile, path);
}

} // namespace

bool mayHoldHandIns(const QString& path) {
    return QFileInfo(path).isDir() || isZipName(path) || isHandInName(path);
}

HandInPile readHandIns(const QStringList& paths) {
    HandInPile pile;
    for (const QString& path : paths) {
        const std::size_t before = pile.read.size() + pile.unread.size();
        if (QFileInfo(path).isDir())
            addFolderToPile(pile, path);
        else
            addFileToPile(pile, path);
        if (pile.read.size() + pile.unread.size() == before)
            pile.unread.push_back({path, {{}, tr("it holds no file that ends in .handin")}});
    }
    return pile;
}

ClassMarks markAll(const Lesson& lesson, HandInPile pile) {
    ClassMarks marks{.unmarked = std::move(pile.unread)};
    for (auto& [file, handIn] : pile.read) {
        if (auto student = markHandIn(lesson, std::move(handIn))) {
            marks.students.push_back(std::move(*student));
            marks.files.append(file);
        } else {
            marks.unmarked.push_back({file, student.error()});
        }
    }
    return marks;
}

} // namespace chalkline
