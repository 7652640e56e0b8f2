#include "app/export/svg_elements.h"
#include "app/export/writers.h"
#include "app/files/embedded_scene.h"
#include "core/format/scene_format.h"

#include <QXmlStreamWriter>

namespace chalkline {

Result<QByteArray> writeSvg(const ExportJob& job, const Pages* pages) {
    const Page page = pages->page(pages->count() - 1, Medium::Vectors);
    const Vec2 size = page.picture.size;
    const auto lengthOf = [&](double pixels) {
        return job.options.isTrueScale ? QString::number(10 * pixels / pixelsPerCentimetre) + "mm"
                                       : svgNumber(pixels);
    };

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("width", lengthOf(size.x));
    xml.writeAttribute("height", lengthOf(size.y));
    xml.writeAttribute("viewBox", "0 0 " + svgNumber(size.x) + ' ' + svgNumber(size.y));
    xml.writeAttribute("role", "img");
    xml.writeAttribute("font-family", "Inter, Helvetica, Arial, sans-serif");
    xml.writeAttribute("stroke-linecap", "round");
    xml.writeAttribute("stroke-linejoin", "round");
    xml.writeTextElement("title", xmlText(job.title()));
    xml.writeTextElement("desc", xmlText(page.caption));
    if (job.embedsScene) {
        xml.writeStartElement("metadata");
        xml.writeNamespace(sceneNamespace, "chalkline");
        xml.writeTextElement(sceneNamespace, "scene",
                             QByteArray::fromStdString(writeScene(job.exhibit.scene)).toBase64());
        xml.writeEndElement();
    }
    if (const auto paper = job.paper()) {
        xml.writeEmptyElement("rect");
        xml.writeAttribute("width", svgNumber(size.x));
        xml.writeAttribute("height", svgNumber(size.y));
        xml.writeAttribute("fill", svgColour(*paper));
    }
    for (const Element& element : page.picture.elements)
        writeSvgElement(xml, element);
    xml.writeEndDocument();
    return bytes;
}

} // namespace chalkline
