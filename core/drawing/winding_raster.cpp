#include "core/drawing/winding_raster.h"

#include <numeric>

// Both rasters note where a number changes along each row, then add the changes up from the left.
// So an edge costs one step for each row that it crosses, however wide it is.
namespace chalkline {

namespace {

/// The first pixel whose centre is at or after `position`, from 0 to `count`.
std::ptrdiff_t firstPixelFrom(double position, int count) {
    const double clamped = std::clamp(position - 0.5, 0.0, static_cast<double>(count));
    const auto whole = static_cast<std::ptrdiff_t>(clamped);
    return static_cast<double>(whole) < clamped ? whole + 1 : whole;
}

WindingRaster blankRaster(Vec2 pageSize) {
    const int width = static_cast<int>(std::ceil(pageSize.x));
    const int height = static_cast<int>(std::ceil(pageSize.y));
    return {width, height,
            std::vector<int>(static_cast<std::size_t>(width) * static_cast<std::size_t>(height))};
}

void addUpRows(WindingRaster& raster) {
    for (auto row = raster.numbers.begin(); row != raster.numbers.end(); row += raster.width)
        std::partial_sum(row, row + raster.width, row);
}

} // namespace

WindingRaster rasteriseWinding(const std::vector<Ring>& rings, Vec2 pageSize) {
    WindingRaster raster = blankRaster(pageSize);
    for (const auto [a, b] : Edges(rings)) {
        const std::ptrdiff_t top = firstPixelFrom(std::min(a.y, b.y), raster.height);
        const std::ptrdiff_t bottom = firstPixelFrom(std::max(a.y, b.y), raster.height);
        if (top == bottom)
            continue;
        const double slope = (b.x - a.x) / (b.y - a.y);
        for (std::ptrdiff_t row = top; row < bottom; ++row) {
            const double x = a.x + (static_cast<double>(row) + 0.5 - a.y) * slope;
            if (const std::ptrdiff_t column = firstPixelFrom(x, raster.width);
                column < raster.width)
                raster.numbers.begin()[row * raster.width + column] += a.y < b.y ? -1 : 1;
        }
    }
    addUpRows(raster);
    return raster;
}

WindingRaster rasteriseLines(const std::vector<std::vector<Vec2>>& runs, Vec2 pageSize) {
    WindingRaster raster = blankRaster(pageSize);
    const double width = raster.width;
    const auto cover = [&](std::ptrdiff_t row, double from, double to) {
        const double left = std::min(from, to);
        const double right = std::max(from, to) + 1;
        if (left >= width || right < 1)
            return;
        const auto changes = raster.numbers.begin() + row * raster.width;
        ++changes[static_cast<std::ptrdiff_t>(std::max(left, 0.0))];
        if (right < width)
            --changes[static_cast<std::ptrdiff_t>(right)];
    };
    for (const std::vector<Vec2>& run : runs) {
        for (std::size_t i = 1; i < run.size(); ++i) {
            const auto [a, b] =
                std::minmax(run[i - 1], run[i], [](Vec2 p, Vec2 q) { return p.y < q.y; });
            if (b.y < 0 || a.y >= raster.height)
                continue;
            const auto top = static_cast<std::ptrdiff_t>(std::max(a.y, 0.0));
            const auto bottom =
                static_cast<std::ptrdiff_t>(std::min<double>(b.y, raster.height - 1));
            const double slope = a.y == b.y ? 0 : (b.x - a.x) / (b.y - a.y);
            const auto xAt = [from = a, slope](double y) { return from.x + (y - from.y) * slope; };
            double x = xAt(std::max(a.y, 0.0));
            double next = xAt(static_cast<double>(top + 1));
            for (std::ptrdiff_t row = top; row < bottom; ++row, x = next, next += slope)
                cover(row, x, next);
            cover(bottom, x, b.y < raster.height ? b.x : next);
        }
    }
    addUpRows(raster);
    return raster;
}

} // namespace chalkline
