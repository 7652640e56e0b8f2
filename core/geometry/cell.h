#pragma once

#include "core/geometry/box.h"

#include <compare>
#include <cstdint>

namespace chalkline {

/// The square of side `cellSize` that is centred on (column, row) × cellSize.
struct Cell {
    std::int64_t column = 0;
    std::int64_t row = 0;

    auto operator<=>(const Cell&) const = default;
};

/// In floating point, for drawing.
constexpr Vec2 centreOf(Cell cell, double cellSize) {
    return Vec2{static_cast<double>(cell.column), static_cast<double>(cell.row)} * cellSize;
}

constexpr Box boundsOf(Cell cell, double cellSize) {
    const Vec2 centre = centreOf(cell, cellSize);
    return Box{centre, centre}.grown(cellSize / 2);
}

} // namespace chalkline
