#include "app/export/svg_elements.h"

#include "app/export/picture_painter.h"

#include <QBuffer>
#include <QImage>
#include <QXmlStreamWriter>

namespace chalkline {

void writeMarkup(QXmlStreamWriter& xml, const Markup& markup) {
    if (markup.tag.empty())
        return xml.writeCharacters(xmlText(markup.text));
    xml.writeStartElement(QString::fromStdString(markup.tag));
    for (const auto& [name, value] : markup.attributes)
        xml.writeAttribute(QString::fromStdString(name), xmlText(value));
    for (const Markup& child : markup.children)
        writeMarkup(xml, child);
    xml.writeEndElement();
}

QString xmlOf(const Markup& markup) {
    QString text;
    QXmlStreamWriter xml(&text);
    writeMarkup(xml, markup);
    return text;
}

std::string pngUrlOf(const page::Mask& mask) {
    QBuffer png;
    toQImage(mask).save(&png, "PNG");
    return "data:image/png;base64," + png.data().toBase64().toStdString();
}

QString xmlText(const std::string& text) {
    QString result = QString::fromStdString(text);
    for (QChar& c : result)
        if (c.unicode() < 0x20 || c.unicode() >= 0xFFFE)
            c = u' ';
    return result;
}

} // namespace chalkline
