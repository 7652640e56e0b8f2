#include "core/drawing/region_layout.h"

#include "core/drawing/stroke_layout.h"
#include "core/drawing/winding_raster.h"
#include "core/geometry/clipping.h"
#include "core/geometry/simplify.h"

namespace chalkline {

namespace {

// Past either budget, wide pens and path fills take longer than a frame.
constexpr std::size_t edgeBudget = 2500;

/// In pixels of outline. On a small page the lines cross each other sooner, which is what costs.
double lengthBudgetOf(const Sheet& sheet) {
    return std::clamp(sheet.camera.size.x * sheet.camera.size.y / 10, 3000.0, 40'000.0);
}

/// Past this many times the length budget, even hairlines are too slow.
constexpr double hairlineAllowance = 2.5;

struct Extent {
    std::size_t edges = 0;
    double length = 0;
};

Extent extentOf(const std::vector<std::vector<Vec2>>& runs) {
    Extent extent;
    for (const auto& run : runs) {
        extent.edges += run.size() - 1;
        for (std::size_t i = 1; i < run.size(); ++i)
            extent.length += std::sqrt(dot(run[i] - run[i - 1], run[i] - run[i - 1]));
    }
    return extent;
}

/// One bit for each side of the box that p is beyond.
unsigned sidesBeyond(Vec2 p, const Box& box) {
    return (p.x < box.min.x ? 1U : 0U) | (p.x > box.max.x ? 2U : 0U) | (p.y < box.min.y ? 4U : 0U) |
           (p.y > box.max.y ? 8U : 0U);
}

page::Mask maskOf(const WindingRaster& raster, FillRule rule, Rgba colour) {
    page::Mask mask{raster.width, raster.height, {}, {colour.faded(0), colour}};
    mask.pixels.resize(raster.numbers.size());
    std::transform(raster.numbers.begin(), raster.numbers.end(), mask.pixels.begin(),
                   [rule](int number) { return isFilled(rule, number); });
    return mask;
}

} // namespace

std::vector<Ring> ringsOnPage(const Polygon& polygon, const Sheet& sheet) {
    const double tolerance = sheet.medium == Medium::Pixels ? 0.8 : 0.05;
    const Box box = sheet.clipBox();
    const Camera camera = sheet.camera;
    std::vector<Ring> rings;
    for (const Ring& source : polygon.rings) {
        Ring ring;
        unsigned sidesOfAll = ~0U;
        for (const Vec2 vertex : withoutDetail(source, tolerance * camera.pixel())) {
            const Vec2 p = camera.toPage(vertex);
            const unsigned sides = sidesBeyond(p, box);
            sidesOfAll &= sides;
            // Of three vertices beyond the same side, the middle one changes nothing on the page.
            if (sides != 0 && ring.size() >= 2 &&
                (sides & sidesBeyond(ring.back(), box) & sidesBeyond(ring.end()[-2], box)) != 0)
                ring.pop_back();
            ring.push_back(p);
        }
        const bool isSpeck = ring.size() == 1 && !rings.empty();
        if (sidesOfAll == 0 && !isSpeck)
            rings.push_back(std::move(ring));
    }
    return rings;
}

void addRegion(Picture& picture, const mark::Region& region, const Sheet& sheet) {
    std::vector<Ring> rings = ringsOnPage(*region.polygon, sheet);
    if (rings.empty())
        return;
    std::vector<std::vector<Vec2>> runs;
    for (Ring& ring : rings) {
        ring.push_back(ring.front());
        appendClipped(runs, ring, sheet.clipBox());
        ring.pop_back();
    }
    const Extent extent = extentOf(runs);
    const bool overBudget = extent.edges > edgeBudget || extent.length > lengthBudgetOf(sheet);

    const Rgba fill = sheet.theme.mark(region.ink).faded(region.opacity);
    if (region.opacity > 0 && overBudget && sheet.medium == Medium::Pixels) {
        picture.add(maskOf(rasteriseWinding(rings, sheet.camera.size), region.fillRule, fill));
    } else if (region.opacity > 0) {
        for (Ring& ring : rings)
            ring = clipRing(std::move(ring), sheet.clipBox());
        std::erase_if(rings, [](const Ring& ring) { return ring.size() < 3; });
        picture.add(page::Area{std::move(rings), fill, region.fillRule});
    }

    if (!region.outline || runs.empty())
        return;
    if (extent.length > hairlineAllowance * lengthBudgetOf(sheet) && sheet.medium == Medium::Pixels)
        return picture.add(maskOf(rasteriseLines(runs, sheet.camera.size), FillRule::NonZero,
                                  sheet.pen(*region.outline).colour));
    constexpr double edgePixelsPerWidth = 7;
    Pen pen = sheet.pen(*region.outline);
    const double meanEdge = extent.length / static_cast<double>(extent.edges);
    if (overBudget || (region.isMap && meanEdge < 1.5 * edgePixelsPerWidth))
        pen.width = 1;
    else if (region.isMap)
        pen.width = std::min(pen.width, meanEdge / edgePixelsPerWidth);
    picture.add(page::Lines{std::move(runs), pen});
}

std::vector<Vec2> verticesWithRoom(const Polygon& polygon, const Sheet& sheet) {
    constexpr std::size_t mostHandles = 400;
    constexpr double leastMeanEdgePixels = 16;
    const Box view = sheet.camera.toScene(sheet.clipBox());
    std::vector<Vec2> vertices;
    double outline = 0;
    for (const Segment edge : polygon.edges()) {
        if (!view.contains(edge.from))
            continue;
        vertices.push_back(edge.from);
        outline +=
            std::min(length(edge.to - edge.from) * sheet.camera.scale, 4 * leastMeanEdgePixels);
        if (vertices.size() > mostHandles)
            return {};
    }
    if (outline < leastMeanEdgePixels * static_cast<double>(vertices.size()))
        return {};
    return vertices;
}

} // namespace chalkline
