#include "app/files/svg_reader.h"

#include "app/files/svg_filter.h"
#include "app/files/text_input.h"
#include "core/algorithms/coverage.h"
#include "core/numbers/decimal.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/validation.h"

#include <QLoggingCategory>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

namespace chalkline {
namespace {

struct PaintedPath {
    QPainterPath path;
    std::optional<QColor> fill;
    std::optional<QColor> stroke;
};

/// A paint device that keeps the paths instead of painting them. Qt then does the work of styles,
/// transforms and references.
class PathCollector : public QPaintDevice, public QPaintEngine {
public:
    PathCollector() : QPaintEngine(AllFeatures) {}

    std::vector<PaintedPath> paths;

    QPaintEngine* paintEngine() const override { return const_cast<PathCollector*>(this); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*source*/) override {}

    void drawPath(const QPainterPath& path) override { keep(path, true); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        keep(path, mode != PolylineMode);
    }

protected:
    int metric(PaintDeviceMetric metric) const override {
        if (metric == PdmDevicePixelRatioScaled)
            return static_cast<int>(devicePixelRatioFScale());
        return metric == PdmDevicePixelRatio ? 1 : 96;
    }

private:
    // A shape is painted twice, first its fill and then its stroke.
    void keep(const QPainterPath& local, bool canBeFilled) {
        const QPainterPath path = painter()->transform().map(local);
        const QBrush& brush = painter()->brush();
        const QPen& pen = painter()->pen();
        if (canBeFilled && brush.style() != Qt::NoBrush)
            paths.push_back({path, brush.gradient() ? brush.gradient()->stops().first().second
                                                    : brush.color()});
        if (pen.style() == Qt::NoPen || pen.brush().style() == Qt::NoBrush)
            return;
        const bool isSameShape = !paths.empty() && !paths.back().stroke &&
                                 paths.back().path.boundingRect() == path.boundingRect();
        (isSameShape ? paths.back() : paths.emplace_back(PaintedPath{path})).stroke = pen.color();
    }
};

/// With n pieces, the area between a curve and its chord is short by 1/n² of itself.
void addCurve(Ring& points, const std::array<Vec2, 4>& c) {
    constexpr int leastPieces = 16;
    constexpr double radiansPerPiece = 0.09;
    const auto turn = [](Vec2 a, Vec2 b) { return std::abs(std::atan2(cross(a, b), dot(a, b))); };
    const double turning = turn(c[1] - c[0], c[2] - c[1]) + turn(c[2] - c[1], c[3] - c[2]);
    const bool isStraight = cross(c[3] - c[0], c[1] - c[0]) == 0 &&
                            cross(c[3] - c[0], c[2] - c[0]) == 0 && c[0] != c[3];
    const int pieces =
        isStraight ? 1 : std::max(leastPieces, static_cast<int>(turning / radiansPerPiece));
    for (int i = 1; i <= pieces; ++i) {
        const double t = static_cast<double>(i) / pieces;
        const Vec2 middle = lerp(c[1], c[2], t);
        points.push_back(
            lerp(lerp(lerp(c[0], c[1], t), middle, t), lerp(middle, lerp(c[2], c[3], t), t), t));
    }
}

/// Each subpath as points, rounded to about seven digits of the shape's size.
std::vector<Ring> flattened(const QPainterPath& path) {
    const auto pointAt = [&](int i) {
        const Vec2 p{path.elementAt(i).x, path.elementAt(i).y};
        for (const double value : {p.x, p.y})
            if (const auto problem = coordinateProblem(value))
                throw ReadFailure{{{}, *problem}};
        return p;
    };
    std::vector<Ring> lines;
    Box bounds;
    for (int i = 0; i < path.elementCount(); ++i) {
        if (path.elementAt(i).isMoveTo() || lines.empty())
            lines.emplace_back();
        if (path.elementAt(i).isCurveTo())
            addCurve(lines.back(), {pointAt(i - 1), pointAt(i), pointAt(i + 1), pointAt(i + 2)});
        else if (path.elementAt(i).type != QPainterPath::CurveToDataElement)
            lines.back().push_back(pointAt(i));
        bounds.include(pointAt(i));
    }
    const double step =
        powerOfTenBelow(std::max(bounds.isEmpty() ? 0 : length(bounds.size()), 1e-30) * 1e-6);
    for (Ring& line : lines) {
        for (Vec2& p : line)
            p = {nearestMultiple(p.x, step), nearestMultiple(p.y, step)};
        line.erase(std::unique(line.begin(), line.end()), line.end());
    }
    return lines;
}

bool hasArea(const Ring& ring) {
    return ring.size() >= 3 && std::any_of(ring.begin(), ring.end(), [&](Vec2 p) {
               return orientation(ring[0], ring[1], p) != 0;
           });
}

/// Turns outer rings and holes the usual ways, as far as the painted area stays the same.
void orientRings(Polygon& polygon) {
    constexpr std::size_t mostToNest = 500;
    std::vector<Ring>& rings = polygon.rings;
    if (polygon.fillRule == FillRule::NonZero || rings.size() > mostToNest) {
        double area = 0;
        for (const Ring& ring : rings)
            area += signedArea(ring);
        for (Ring& ring : rings)
            if (area < 0)
                std::reverse(ring.begin() + 1, ring.end());
        return;
    }
    std::vector<bool> isHole(rings.size());
    for (std::size_t outer = 0; outer < rings.size(); ++outer) {
        const Polygon alone{{rings[outer]}};
        for (std::size_t i = 0; i < rings.size(); ++i)
            if (i != outer && locate(alone, rings[i][0]) == Location::Inside)
                isHole[i] = !isHole[i];
    }
    for (std::size_t i = 0; i < rings.size(); ++i)
        rings[i] = oriented(std::move(rings[i]), isHole[i] ? RingRole::Hole : RingRole::Outer);
}

/// Returns how many vertices it added.
std::size_t addPainted(const PaintedPath& painted, ImportBuilder& builder) {
    Polygon polygon{
        {}, painted.path.fillRule() == Qt::OddEvenFill ? FillRule::EvenOdd : FillRule::NonZero};
    std::size_t vertices = 0;
    for (Ring& line : flattened(painted.path)) {
        vertices += line.size();
        if (hasArea(line) && (painted.fill || line.front() == line.back())) {
            dropClosingVertex(line);
            polygon.rings.push_back(std::move(line));
        } else if (line.size() >= 2 && painted.stroke) {
            builder.addObject(wallThrough(std::move(line)), {}, nearestColour(*painted.stroke));
        } else if (line.size() >= 2) {
            builder.skip("shape with no area and no stroke");
        }
    }
    if (!polygon.rings.empty()) {
        orientRings(polygon);
        builder.addObject(std::move(polygon), {},
                          nearestColour(painted.fill ? *painted.fill : *painted.stroke));
    }
    return vertices;
}

void readSvgShapes(const QByteArray& shapes, ImportBuilder& builder) {
    QLoggingCategory::setFilterRules("qt.svg*=false");
    QSvgRenderer renderer(shapes);
    if (!renderer.isValid())
        throw ReadFailure{{{}, "the shapes of this SVG cannot be read"}};
    // A view of one unit, drawn at that size, leaves every coordinate as it is.
    const QRectF unit(0, 0, 1, 1);
    renderer.setViewBox(unit);
    PathCollector collector;
    QPainter painter(&collector);
    renderer.render(&painter, unit);
    painter.end();

    std::size_t vertices = 0;
    for (const PaintedPath& painted : collector.paths)
        if ((vertices += addPainted(painted, builder)) > limits::vertices)
            throw ReadFailure{{{},
                               sentence("the shapes are over the limit of {0} vertices",
                                        groupedText(limits::vertices))}};
}

} // namespace

Result<std::variant<Loaded, EmbeddedScene>> readSvg(const QByteArray& text) {
    return catchingFailure([&]() -> std::variant<Loaded, EmbeddedScene> {
        ImportBuilder builder("S"); // A drawing has many shapes, and long labels would bury it.
        const FilteredSvg svg = filterSvg(QString::fromUtf8(text.trimmed()), builder);
        if (!svg.scene.isEmpty())
            return EmbeddedScene{svg.scene};
        readSvgShapes(svg.shapes, builder);
        Loaded loaded = builder.finish();
        loaded.scene.settings.yAxis = YAxis::Down;
        loaded.isDrawing = true;
        return loaded;
    });
}

} // namespace chalkline
