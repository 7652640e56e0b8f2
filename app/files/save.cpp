#include "app/files/save.h"

#include "core/numbers/sentence.h"

#include <QFileInfo>
#include <QSaveFile>

namespace chalkline {
namespace {

/// A short write sets no error. It is the next one, which writes nothing, that gives the cause.
bool writeAll(QIODevice& device, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = device.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

} // namespace

std::optional<Error> saveBytes(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo old(path); old.exists() && !old.isWritable())
        return Error{{}, tr("cannot be written: it is read-only")};
    // commit() alone is not enough: it can succeed after a short write, replacing the old file.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, bytes) &&
        file.commit())
        return std::nullopt;
    return Error{{}, sentence(tr("cannot be written: {0}"), file.errorString().toStdString())};
}

} // namespace chalkline
