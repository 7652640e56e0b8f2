#include "app/files/save.h"

#include "core/numbers/sentence.h"

#include <QFileInfo>
#include <QSaveFile>

namespace chalkline {

std::optional<Error> saveBytes(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo old(path); old.exists() && !old.isWritable())
        return Error{{}, "cannot be written: it is read-only"};
    // commit() alone is not enough: it can succeed after a short write, replacing the old file.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit())
        return std::nullopt;
    return Error{{}, sentence("cannot be written: {0}", file.errorString().toStdString())};
}

} // namespace chalkline
