#include "app/export/svg_elements.h"
#include "app/export/writers.h"
#include "app/files/embedded_scene.h"
#include "core/format/scene_format.h"

#include <QXmlStreamWriter>

namespace chalkline {

Result<QByteArray> writeSvg(const ExportJob& job, const Pages* pages) {
    const Page page = pages->page(pages->count() - 1, Medium::Vectors);
    SvgFile file{job.title(), page.caption, job.paper()};
    if (job.options.isTrueScale)
        file.millimetres = page.picture.size * 10 / pixelsPerCentimetre;
    if (job.embedsScene)
        file.metadata = Markup{"metadata"}.add(
            Markup{"chalkline:scene"}
                .set("xmlns:chalkline", sceneNamespace)
                .add(Markup::ofText(QByteArray::fromStdString(writeScene(job.exhibit.scene))
                                        .toBase64()
                                        .toStdString())));
    Markup root = svgDocument(page.picture, file, pngUrlOf);
    root.attributes.emplace(root.attributes.begin(), "xmlns", "http://www.w3.org/2000/svg");

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    writeMarkup(xml, root);
    xml.writeEndDocument();
    return bytes;
}

} // namespace chalkline
