#include "app/export/formats.h"

#include "app/export/fonts.h"
#include "app/export/picture_painter.h"
#include "app/export/svg_writer.h"
#include "app/files/save.h"
#include "app/files/scene_format.h"
#include "core/analysis/report.h"
#include "core/drawing/framing.h"
#include "core/numbers/limits.h"
#include "core/numbers/sentence.h"
#include "core/teaching/scene_figure.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>

namespace chalkline {

namespace {

Picture wholeScene(const ExportSource& source, Medium medium) {
    constexpr double margin = 28;
    constexpr double comfortableScale = 56;
    const Scene& scene = source.scene;
    const bool isMap = looksLikeMap(scene);
    const Figure figure = sceneFigure(surroundingsOf(scene, defaultView(scene), source.shadedCells),
                                      source.annotations);

    // A comfortable zoom, unless that makes the picture smaller or larger than these.
    Camera small{.size = {360, 360}};
    small.fit(boundsOf(figure), 0);
    Sheet sheet{{.size = isMap ? Vec2{1600, 1200} : Vec2{1100, 800}, .yAxis = scene.settings.yAxis},
                lightTheme(),
                bundledMetrics(),
                medium};
    sheet.camera.fit(boundsOf(figure), 0,
                     isMap ? Camera::anyScale : std::max(comfortableScale, small.scale));
    sheet.camera = cameraEnclosing(figure, sheet, margin);
    // Endless rays can be drawn to the edge, now that it is known.
    const Surroundings onPage = surroundingsOf(scene, sheet.camera.view(), source.shadedCells);
    return layout(sceneFigure(onPage, source.annotations), sheet, Backdrop::Grid);
}

Result<QByteArray> sceneBytes(const ExportSource& source) {
    QByteArray bytes = QByteArray::fromStdString(writeScene(source.scene));
    if (bytes.size() > limits::fileBytes)
        return Error{{},
                     sentence("the scene would be over the size limit of {0} MiB",
                              std::to_string(limits::fileBytes >> 20))};
    return bytes;
}

Result<QByteArray> svgBytes(const ExportSource& source) {
    return writeSvg(wholeScene(source, Medium::Vectors), lightTheme().mark(Ink::Paper),
                    source.scene.title);
}

Result<QByteArray> pngBytes(const ExportSource& source) {
    constexpr int pixelRatio = 2;
    const Picture picture = wholeScene(source, Medium::Pixels);
    QImage image(QSize(qRound(picture.size.x), qRound(picture.size.y)) * pixelRatio,
                 QImage::Format_RGB32);
    if (image.isNull())
        return Error{{}, "there is not enough memory for the picture"};
    image.setDevicePixelRatio(pixelRatio);
    image.fill(toQColor(lightTheme().mark(Ink::Paper)));
    QPainter painter(&image);
    paintPicture(painter, picture);
    painter.end();

    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        return Error{{}, "the picture could not be encoded"};
    return buffer.data();
}

constexpr std::array formatTable{ExportFormat{"svg", svgBytes}, ExportFormat{"png", pngBytes},
                                 ExportFormat{"chalk", sceneBytes}};

} // namespace

std::span<const ExportFormat> exportFormats() {
    return formatTable;
}

Result<ExportFormat> exportFormatOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    QStringList known;
    for (const ExportFormat& format : formatTable) {
        if (ending == format.ending)
            return format;
        known.append(format.ending);
    }
    return Error{{}, sentence("the name must end in one of .{0}", known.join(", .").toStdString())};
}

std::optional<Error> exportFile(const QString& path, const ExportSource& source) {
    const auto format = exportFormatOf(path);
    if (!format)
        return format.error();
    const auto bytes = format->write(source);
    if (!bytes)
        return bytes.error();
    return saveBytes(path, *bytes);
}

} // namespace chalkline
