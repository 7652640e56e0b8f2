#include "app/files/text_input.h"

#include <QXmlStreamReader>

#include <QString>
#include <QStringDecoder>

namespace chalkline {

namespace {

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Every format that we read starts with ASCII, so a zero byte gives UTF-16 away.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

QString fromWindowsText(const QByteArray& bytes) {
    QStringDecoder windows("windows-1252"); // Only a Qt built with ICU has it.
    return windows.isValid() ? QString(windows(bytes)) : QString::fromLatin1(bytes);
}

} // namespace

QByteArray decodeText(QByteArray bytes) {
    const QStringConverter::Encoding encoding = encodingOf(bytes);
    if (encoding != QStringConverter::Utf8)
        bytes = QString(QStringDecoder(encoding)(bytes)).toUtf8();
    else if (!bytes.isValidUtf8())
        bytes = fromWindowsText(bytes).toUtf8();

    bytes.replace("\xEF\xBB\xBF", ""); // Joining and pasting leave byte-order marks anywhere.
    constexpr char dosEndOfFile = 0x1A;
    while (bytes.endsWith(dosEndOfFile) || bytes.endsWith('\0'))
        bytes.chop(1);
    if (bytes.contains('\r'))
        bytes.replace("\r\n", "\n").replace('\r', '\n');
    return bytes;
}

std::string placeIn(const QXmlStreamReader& xml) {
    return placeAt(xml.lineNumber(), xml.columnNumber() + 1);
}

} // namespace chalkline
