#include "app/files/svg/painted_shape.h"

#include "core/algorithms/coverage.h"
#include "core/text/words.h"

namespace chalkline::svg {
namespace {

bool isWhite(const QColor& colour) {
    constexpr int nearlyFull = 245;
    return std::min({colour.red(), colour.green(), colour.blue()}) >= nearlyFull;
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

void addShape(PaintedShape shape, ImportBuilder& builder) {
    Polygon polygon{{}, shape.fillRule};
    for (Ring& run : shape.runs) {
        run.erase(std::unique(run.begin(), run.end()), run.end());
        if (hasArea(run) && (shape.fill || run.front() == run.back())) {
            dropClosingVertex(run);
            polygon.rings.push_back(std::move(run));
        } else if (run.size() >= 2 && shape.stroke) {
            builder.addObject(wallThrough(std::move(run)), {}, nearestColour(*shape.stroke));
        } else {
            builder.skip(shape.stroke ? tr("stroke with no length")
                                      : tr("shape with no area and no stroke"));
        }
    }
    if (polygon.rings.empty())
        return;
    orientRings(polygon);
    const bool showsByStroke = shape.stroke && (!shape.fill || isWhite(*shape.fill));
    builder.addObject(std::move(polygon), {},
                      nearestColour(showsByStroke ? *shape.stroke : *shape.fill));
}

bool coversPage(const PaintedShape& shape, const Box& page) {
    constexpr double nearly = 0.01;
    const Polygon polygon{shape.runs};
    const Box bounds = boundsOf(polygon);
    return shape.fill && shape.runs.size() == 1 && !page.isEmpty() &&
           bounds.grown(nearly * length(page.size())).contains(page) &&
           std::abs(signedArea(shape.runs[0])) >= (1 - nearly) * bounds.size().x * bounds.size().y;
}

} // namespace

void addShapes(std::vector<PaintedShape> shapes, const Box& page, ImportBuilder& builder) {
    // A drawing in white alone is meant for a dark page.
    const bool isAllWhite =
        std::all_of(shapes.begin(), shapes.end(), [](const PaintedShape& shape) {
            return isWhite(shape.fill.value_or(Qt::white)) &&
                   isWhite(shape.stroke.value_or(Qt::white));
        });
    Box inked; // Round all that is not white paper so far.
    bool isFirst = true;
    for (PaintedShape& shape : shapes) {
        const Box bounds = boundsOf(Polygon{shape.runs});
        const bool isPale = shape.fill && isWhite(*shape.fill);
        const bool isUnseen =
            isPale && (!shape.stroke || isWhite(*shape.stroke)) && !inked.meets(bounds);
        const bool isBackdrop = isFirst && &shape != &shapes.back() && (isPale || !shape.stroke) &&
                                coversPage(shape, page);
        if (!isUnseen && !(isBackdrop && isPale))
            inked.include(bounds);
        if (isBackdrop || (isUnseen && !isAllWhite)) {
            builder.skip(tr("background"));
        } else {
            isFirst = false;
            if (isPale && !shape.stroke)
                builder.change(tr("took white shapes as polygons of their own, and not as holes"));
            addShape(std::move(shape), builder);
        }
    }
}

} // namespace chalkline::svg
