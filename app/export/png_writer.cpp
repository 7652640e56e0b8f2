#include "app/export/picture_painter.h"
#include "app/export/writers.h"
#include "app/files/embedded_scene.h"
#include "core/format/scene_format.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace chalkline {

QImage renderImage(const Picture& picture, std::optional<Rgba> paper, double pixelRatio) {
    QImage image(qRound(picture.size.x * pixelRatio), qRound(picture.size.y * pixelRatio),
                 paper ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(paper ? toQColor(*paper) : Qt::transparent);
    QPainter painter(&image);
    painter.scale(pixelRatio, pixelRatio);
    paintPicture(painter, picture);
    return image;
}

Result<QByteArray> writePng(const ExportJob& job, const Pages* pages) {
    const Page page = pages->page(pages->count() - 1, Medium::Pixels);
    const double pixelRatio = pngPixelRatio(job.options);
    QImage image = renderImage(page.picture, job.paper(), pixelRatio);
    if (image.isNull())
        return Error{{}, tr("there is not enough memory for the picture")};
    const int dotsPerMetre = qRound(100 * pixelsPerCentimetre * pixelRatio);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    image.setText("Title", QString::fromStdString(job.title()));
    image.setText("Description", QString::fromStdString(page.caption));

    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        return Error{{}, tr("the picture could not be encoded")};
    return job.embedsScene ? pngWithScene(buffer.data(), writeScene(job.exhibit.scene))
                           : buffer.data();
}

} // namespace chalkline
