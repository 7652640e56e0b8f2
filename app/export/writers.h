#pragma once

#include "app/export/formats.h"
#include "core/pages/worksheet.h"

class QImage;
class QPagedPaintDevice;

/// The entries of the format table, each in a file of its own.
namespace chalkline {

Result<QByteArray> writePng(const ExportJob& job, const Pages* pages);
Result<QByteArray> writeSvg(const ExportJob& job, const Pages* pages);
Result<QByteArray> writePdf(const ExportJob& job, const Pages* pages);
Result<QByteArray> writeTikz(const ExportJob& job, const Pages* pages);
Result<QByteArray> writeGif(const ExportJob& job, const Pages* pages);
Result<QByteArray> writeHtml(const ExportJob& job, const Pages* pages);
Result<QByteArray> writeCsv(const ExportJob& job, const Pages* pages);

[[nodiscard]] std::optional<Error> saveWorksheet(const QString& path,
                                                 const WorksheetRequest& request);

/// A size that was asked for is in real pixels. Otherwise there is detail to spare.
inline double pngPixelRatio(const PageOptions& options) {
    return options.size ? 1 : 2;
}

/// With this many pixels to a page unit. Null if there is not enough memory.
QImage renderImage(const Picture& picture, std::optional<Rgba> paper, double pixelRatio);

/// Paints the pages of a PDF on a printer, each as large as the paper allows unless it is at
/// true scale.
std::optional<Error> printPages(QPagedPaintDevice& device, const ExportJob& job,
                                const Pages& pages);

} // namespace chalkline
