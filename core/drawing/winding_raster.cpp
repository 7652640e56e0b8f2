#include "core/drawing/winding_raster.h"

#include <numeric>

namespace chalkline {

namespace {

/// The first pixel whose centre is at or after `position`, from 0 to `count`.
std::ptrdiff_t firstPixelFrom(double position, int count) {
    const double clamped = std::clamp(position - 0.5, 0.0, static_cast<double>(count));
    const auto whole = static_cast<std::ptrdiff_t>(clamped);
    return static_cast<double>(whole) < clamped ? whole + 1 : whole;
}

} // namespace

WindingRaster rasteriseWinding(const std::vector<Ring>& rings, Vec2 pageSize) {
    const int width = static_cast<int>(std::ceil(pageSize.x));
    const int height = static_cast<int>(std::ceil(pageSize.y));
    std::vector<int> numbers(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));

    // Note where the number changes along each row, then add the changes up from the left.
    for (const auto [a, b] : Edges(rings)) {
        const std::ptrdiff_t top = firstPixelFrom(std::min(a.y, b.y), height);
        const std::ptrdiff_t bottom = firstPixelFrom(std::max(a.y, b.y), height);
        if (top == bottom)
            continue;
        const double slope = (b.x - a.x) / (b.y - a.y);
        for (std::ptrdiff_t row = top; row < bottom; ++row) {
            const double x = a.x + (static_cast<double>(row) + 0.5 - a.y) * slope;
            const std::ptrdiff_t column = firstPixelFrom(x, width);
            if (column < width)
                numbers.begin()[row * width + column] += a.y < b.y ? -1 : 1;
        }
    }
    for (auto row = numbers.begin(); row != numbers.end(); row += width)
        std::partial_sum(row, row + width, row);
    return {width, height, std::move(numbers)};
}

} // namespace chalkline
