#include "app/export/fonts.h"
#include "app/export/picture_painter.h"
#include "app/export/writers.h"
#include "app/files/save.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace chalkline {

std::optional<Error> printPages(QPagedPaintDevice& device, const ExportJob& job,
                                const Pages& pages) {
    constexpr double roundingPixels = 3;
    if (job.options.isTrueScale) {
        const Vec2 size =
            pages.page(0, Medium::Pixels).picture.size - Vec2{roundingPixels, roundingPixels};
        if (size.x / 96 > 1.0 * device.width() / device.logicalDpiX() ||
            size.y / 96 > 1.0 * device.height() / device.logicalDpiY())
            return Error{{},
                         tr("at true scale this does not fit the paper; choose a smaller area, or "
                            "larger paper")};
    }
    QPainter painter;
    if (!painter.begin(&device))
        return Error{{}, tr("the pages cannot be started")};
    for (std::size_t i = 0; i < pages.count(); ++i) {
        if (auto cancelled = job.checkProgress(i, pages.count()))
            return cancelled;
        if (i > 0 && !device.newPage())
            return Error{{}, tr("a page cannot be started")};
        const Picture picture = pages.page(i, Medium::Vectors).picture;
        const double scale = job.options.isTrueScale ? device.logicalDpiX() / 96.0
                                                     : std::min(device.width() / picture.size.x,
                                                                device.height() / picture.size.y);
        painter.setTransform(QTransform::fromScale(scale, scale));
        if (const auto paper = job.paper())
            painter.fillRect(toQRect({{}, picture.size}), toQColor(*paper));
        paintPicture(painter, picture, Medium::Vectors);
    }
    return std::nullopt;
}

Result<QByteArray> writePdf(const ExportJob& job, const Pages* pages) {
    constexpr double pointsPerPixel = 0.75;
    // A buffer cannot fail to be written, which matters because QPainter would not say so.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(QString::fromStdString(job.title()));
    pdf.setCreator("Chalkline");
    pdf.setResolution(96);
    const Vec2 size = pages->page(0, Medium::Vectors).picture.size * pointsPerPixel;
    pdf.setPageSize(QPageSize(QSizeF(std::round(size.x), std::round(size.y)), QPageSize::Point, {},
                              QPageSize::ExactMatch));
    pdf.setPageMargins({});
    if (auto error = printPages(pdf, job, *pages))
        return *error;
    return buffer.data();
}

std::optional<Error> saveWorksheet(const QString& path, const WorksheetRequest& request) {
    ExportJob job;
    job.exhibit.scene.title = request.title();
    const auto bytes = writePdf(job, makeWorksheet(request, bundledMetrics()).get());
    return bytes ? saveBytes(path, *bytes) : bytes.error();
}

} // namespace chalkline
