#include "app/files/embedded_scene.h"

#include "core/numbers/limits.h"
#include "core/numbers/sentence.h"

#include <QtEndian>

#include <zlib.h>

namespace chalkline {
namespace {

// The case of its letters says: not needed for the image, private, and safe to copy.
constexpr QByteArrayView sceneChunk = "chLk";
constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1A\n";
constexpr qsizetype chunkFrame = 12; // Its length and name before, and a checksum after.

QByteArray bigEndian(quint32 value) {
    QByteArray bytes(4, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

const Bytef* zlibBytes(QByteArrayView bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

/// qUncompress would let a false length grow without limit.
Result<QByteArray> inflated(QByteArrayView data) {
    const Error damaged{{}, tr("the scene inside the picture is damaged")};
    if (data.size() < 4)
        return damaged;
    uLongf size = qFromBigEndian<quint32>(data.data());
    if (size > limits::fileBytes)
        return Error{{},
                     sentence(tr("the scene inside is over the size limit of {0} MiB"),
                              std::to_string(limits::fileBytes >> 20))};
    QByteArray text(static_cast<qsizetype>(size), 0);
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, zlibBytes(data.sliced(4)),
                   data.size() - 4) != Z_OK)
        return damaged;
    return text;
}

} // namespace

bool isPng(const QByteArray& bytes) {
    return bytes.startsWith(pngSignature);
}

QByteArray pngWithScene(QByteArray png, const std::string& scene) {
    const QByteArray chunk = sceneChunk.toByteArray() + qCompress(QByteArray::fromStdString(scene));
    const auto checksum =
        static_cast<quint32>(crc32(0, zlibBytes(chunk), static_cast<uInt>(chunk.size())));
    png.insert(png.size() - chunkFrame,
               bigEndian(static_cast<quint32>(chunk.size() - 4)) + chunk + bigEndian(checksum));
    return png;
}

Result<QByteArray> sceneInPng(const QByteArray& png) {
    if (!isPng(png))
        return Error{{}, tr("this is not a PNG picture")};
    for (QByteArrayView rest = QByteArrayView(png).sliced(pngSignature.size()); !rest.isEmpty();) {
        const qsizetype size = rest.size() < chunkFrame ? 0 : qFromBigEndian<quint32>(rest.data());
        if (size > rest.size() - chunkFrame)
            return Error{{}, tr("the picture is cut short")};
        if (rest.sliced(4, 4) == sceneChunk)
            return inflated(rest.sliced(8, size));
        rest = rest.sliced(size + chunkFrame);
    }
    return Error{{},
                 tr("this picture has no scene inside; only a PNG that Chalkline exported with its "
                    "scene can be opened")};
}

} // namespace chalkline
