#include "app/export/picture_painter.h"

#include "app/export/fonts.h"
#include "core/geometry/angle.h"

#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>

#include <numeric>

namespace chalkline {

namespace {

QPen toQPen(const Pen& pen) {
    QPen result(toQColor(pen.colour), pen.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (pen.dash > 0) {
        result.setCapStyle(Qt::FlatCap);
        result.setDashPattern({pen.dash / pen.width, pen.gap() / pen.width});
    }
    return result;
}

QPolygonF toQPolygon(const std::vector<Vec2>& points) {
    QPolygonF polygon;
    polygon.reserve(static_cast<qsizetype>(points.size()));
    for (const Vec2 point : points)
        polygon.append(toQPoint(point));
    return polygon;
}

/// On the screen, or in a picture that is kept for it.
bool isForScreen(const QPainter& painter) {
    const int type = painter.device()->devType();
    return type == QInternal::Widget || type == QInternal::Pixmap;
}

void drawCircle(QPainter& painter, const page::Circle& circle) {
    painter.setPen(circle.pen ? toQPen(*circle.pen) : QPen(Qt::NoPen));
    painter.setBrush(toQColor(circle.fill));
    painter.drawEllipse(toQPoint(circle.centre), circle.radius, circle.radius);
}

// Qt takes ten times as long to draw a small ring as to copy a picture of one, and a scene may have
// thousands. So each look is drawn once for each quarter of a pixel that it is met at.
void paint(QPainter& painter, const page::Circle& circle) {
    constexpr double largestStamp = 10;
    constexpr std::size_t mostStamps = 2000;
    const QTransform device = painter.deviceTransform();
    const double scale = device.m11();
    if (circle.radius > largestStamp || !isForScreen(painter) ||
        scale != painter.device()->devicePixelRatio())
        return drawCircle(painter, circle);

    const Pen pen = circle.pen.value_or(Pen{{}, 0});
    const QPoint quarters = (device.map(toQPoint(circle.centre)) * 4).toPoint();
    const QPoint fraction(quarters.x() & 3, quarters.y() & 3);
    const int reach = static_cast<int>((circle.radius + pen.width / 2) * scale) + 2;
    const std::tuple look(fraction.x(), fraction.y(), circle.fill.rgb, pen.colour.rgb,
                          circle.radius, circle.fill.alpha, pen.colour.alpha, pen.width, pen.dash,
                          scale);
    static std::map<std::remove_const_t<decltype(look)>, QImage> stamps;
    if (stamps.size() > mostStamps)
        stamps.clear();
    QImage& stamp = stamps[look];
    if (stamp.isNull()) {
        stamp = QImage(2 * reach + 1, 2 * reach + 1, QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(scale);
        stamp.fill(Qt::transparent);
        QPainter stamper(&stamp);
        stamper.setRenderHint(QPainter::Antialiasing);
        drawCircle(stamper, {Vec2{reach + fraction.x() / 4.0, reach + fraction.y() / 4.0} / scale,
                             circle.radius, circle.fill, circle.pen});
    }
    const QPointF corner = QPointF(quarters - fraction) / 4 - QPointF(reach, reach);
    painter.drawImage((corner - QPointF(device.dx(), device.dy())) / scale, stamp);
}

/// Qt fills a stroke's outline as it would any shape, but has a way for separate straight pieces
/// that is ten times as quick. A disc then rounds each joint. False if the overlaps would show.
bool paintEdgeByEdge(QPainter& painter, const page::Lines& lines) {
    constexpr double widestUnrounded = 1.6;
    const Pen& pen = lines.pen;
    const bool needsDiscs = pen.dash == 0 && pen.width > widestUnrounded;
    const auto isOneEdge = [](const std::vector<Vec2>& run) { return run.size() == 2; };
    const bool isSolidInk = pen.colour.alpha == 1 && pen.dash == 0;
    if (!isSolidInk &&
        (needsDiscs || !std::all_of(lines.runs.begin(), lines.runs.end(), isOneEdge)))
        return false;
    QPen straight = toQPen(pen);
    straight.setCapStyle(needsDiscs || pen.dash > 0 ? Qt::FlatCap : Qt::SquareCap);
    painter.setPen(straight);
    QList<QLineF> edges;
    for (const std::vector<Vec2>& run : lines.runs) {
        edges.clear();
        for (std::size_t i = 1; i < run.size(); ++i)
            edges.append({toQPoint(run[i - 1]), toQPoint(run[i])});
        painter.drawLines(edges);
    }
    for (const std::vector<Vec2>& run : lines.runs)
        for (std::size_t i = 0; needsDiscs && i < run.size(); ++i)
            paint(painter, page::Circle{run[i], pen.width / 2, pen.colour});
    return true;
}

/// Qt's quick way to draw a line is only for those of one device pixel. On a finer screen, a line
/// of one page unit is drawn as several of those side by side.
void paintAsHairlines(QPainter& painter, Vec2 from, Vec2 to, Rgba colour, double ratio) {
    const Vec2 along = to - from;
    const double across = std::max(std::abs(along.x), std::abs(along.y));
    const Vec2 step = (across == std::abs(along.x) ? Vec2{0, 1} : Vec2{1, 0}) / ratio;
    const int count = static_cast<int>(std::lround(ratio));
    painter.setPen(QPen(toQColor(colour), 0, Qt::SolidLine, Qt::FlatCap));
    for (int i = 0; i < count; ++i) {
        const Vec2 aside = step * (i - (count - 1) / 2.0);
        painter.drawLine(toQPoint(from + aside), toQPoint(to + aside));
    }
}

void paint(QPainter& painter, const page::Lines& lines) {
    if (const double ratio = painter.device()->devicePixelRatio();
        ratio > 1 && lines.pen.width <= 1 && lines.pen.dash == 0 && lines.runs.size() == 1 &&
        lines.runs[0].size() == 2)
        return paintAsHairlines(painter, lines.runs[0][0], lines.runs[0][1], lines.pen.colour,
                                ratio);

    constexpr std::size_t mostPointsForWidePen = 500;
    constexpr std::size_t longestRunForWidePen = 100;
    constexpr qsizetype edgesPerStroke = 32;

    // Qt strokes a wide pen as one filled outline, in time that grows faster than its length.
    // So long lines go in short pieces, and long fine ones by the much quicker cosmetic pen.
    std::size_t points = 0;
    std::size_t longestRun = 0;
    for (const auto& run : lines.runs) {
        points += run.size();
        longestRun = std::max(longestRun, run.size());
    }
    // Round ends are slow, and on so fine a line nobody can see them.
    QPen pen = lines.pen.width <= 1 && lines.pen.dash == 0
                   ? QPen(toQColor(lines.pen.colour), lines.pen.width, Qt::SolidLine, Qt::SquareCap,
                          Qt::BevelJoin)
                   : toQPen(lines.pen);
    if (lines.pen.width <= 1 &&
        (points > mostPointsForWidePen || longestRun > longestRunForWidePen)) {
        pen.setWidth(0);
        pen.setCapStyle(Qt::FlatCap);
    }
    if (pen.widthF() > 0 && isForScreen(painter) && paintEdgeByEdge(painter, lines))
        return;
    const bool inPieces = pen.widthF() > 0 && lines.pen.colour.alpha == 1 && lines.pen.dash == 0;
    painter.setPen(pen);
    for (const auto& run : lines.runs) {
        const QPolygonF line = toQPolygon(run);
        const qsizetype stride = inPieces ? edgesPerStroke : line.size();
        for (qsizetype start = 0; start + 1 < line.size(); start += stride)
            painter.drawPolyline(line.constData() + start,
                                 static_cast<int>(std::min(stride + 1, line.size() - start)));
    }
}

void paint(QPainter& painter, const page::Area& area) {
    QPainterPath path;
    path.setFillRule(area.fillRule == FillRule::EvenOdd ? Qt::OddEvenFill : Qt::WindingFill);
    for (const Ring& ring : area.rings) {
        path.addPolygon(toQPolygon(ring));
        path.closeSubpath();
    }
    // A smooth edge takes thrice the work, and is not missed on a faint wash or on a field of
    // cells.
    constexpr double faintWash = 0.2;
    constexpr std::size_t mostSmoothRings = 300;
    const bool needsEdge = area.colour.alpha > faintWash && area.rings.size() <= mostSmoothRings;
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing,
                          wasSmooth && (needsEdge || !isForScreen(painter)));
    painter.fillPath(path, toQColor(area.colour));
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
}

void paint(QPainter& painter, const page::Words& words) {
    const ShapedLine& line = shapedLine(words.text, words.font);
    const auto drawAt = [&](Vec2 origin) {
        for (const QGlyphRun& run : line.runs)
            painter.drawGlyphRun({origin.x, std::round(origin.y) - line.ascent}, run);
    };
    // Stamping cached glyphs round the text is many times quicker than stroking their outlines.
    painter.setPen(toQColor(words.halo));
    for (int degrees = 0; degrees < 360 && words.halo.alpha > 0; degrees += 45)
        drawAt(words.origin() + Angle::fromDegrees(degrees).unitVector() * (words.haloWidth() / 2));
    painter.setPen(toQColor(words.colour));
    drawAt(words.origin());
}

void paint(QPainter& painter, const page::Mask& mask) {
    // Filling the runs of one colour is far quicker than scaling an image, while they are long.
    constexpr std::size_t leastMeanRun = 40;
    const auto runsOver = [&] {
        return std::transform_reduce(mask.pixels.begin() + 1, mask.pixels.end(),
                                     mask.pixels.begin(), std::size_t{1}, std::plus<>(),
                                     std::not_equal_to<>());
    };
    const double ratio = painter.deviceTransform().m11();
    if (!isForScreen(painter) || ratio != std::round(ratio) || mask.pixels.empty() ||
        mask.pixels.size() < leastMeanRun * runsOver())
        return painter.drawImage(toQPoint(mask.at), toQImage(mask));

    const QPoint corner = toQPoint(mask.at).toPoint();
    for (int y = 0; y < mask.height; ++y) {
        const auto row = mask.pixels.begin() + static_cast<std::ptrdiff_t>(y) * mask.width;
        for (auto from = row, to = row; from != row + mask.width; from = to) {
            to = std::find_if(from, row + mask.width,
                              [index = *from](std::uint8_t other) { return other != index; });
            if (const Rgba colour = mask.palette.at(*from); colour.alpha > 0)
                painter.fillRect(
                    QRect(static_cast<int>(from - row), y, static_cast<int>(to - from), 1)
                        .translated(corner),
                    toQColor(colour));
        }
    }
}

template <class Part>
void paintExactly(QPainter& painter, const Part& part) {
    paint(painter, part);
}

void paintExactly(QPainter& painter, const page::Lines& lines) {
    QPainterPath path;
    for (const auto& run : lines.runs)
        path.addPolygon(toQPolygon(run));
    painter.strokePath(path, toQPen(lines.pen));
}

void paintExactly(QPainter& painter, const page::Words& words) {
    const QString text = QString::fromStdString(words.text);
    if (words.halo.alpha > 0) {
        QPainterPath outline;
        outline.addText(toQPoint(words.origin()), toQFont(words.font), text);
        painter.strokePath(outline, toQPen({words.halo, words.haloWidth()}));
    }
    painter.setPen(toQColor(words.colour));
    painter.setFont(toQFont(words.font));
    painter.drawText(toQPoint(words.origin()), text);
}

} // namespace

QColor toQColor(Rgba colour) {
    QColor result = QColor::fromRgb(colour.rgb);
    result.setAlphaF(static_cast<float>(colour.alpha));
    return result;
}

QImage toQImage(const page::Mask& mask) {
    QImage image(mask.pixels.data(), mask.width, mask.height, mask.width, QImage::Format_Indexed8);
    QList<QRgb> colours;
    for (const Rgba colour : mask.palette)
        colours.append(toQColor(colour).rgba());
    image.setColorTable(colours);
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

void paintElements(QPainter& painter, std::span<const Element> elements, Medium medium) {
    for (const Element& element : elements)
        std::visit(
            [&](const auto& part) {
                medium == Medium::Pixels ? paint(painter, part) : paintExactly(painter, part);
            },
            element);
}

void paintPicture(QPainter& painter, const Picture& picture, Medium medium) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintElements(painter, picture.elements, medium);
    painter.restore();
}

} // namespace chalkline
