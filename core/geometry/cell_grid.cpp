#include "core/geometry/cell_grid.h"

#include "core/numbers/limits.h"

namespace chalkline {

bool CellGrid::reaches(const ExactVec2& p) const {
    const auto [x, y] = inCells(p);
    return x.abs() <= limits::cellIndex && y.abs() <= limits::cellIndex;
}

Cell CellGrid::cellOf(const ExactVec2& p) const {
    const auto [x, y] = inCells(p);
    return {x.roundHalfUp().toInteger().value(), y.roundHalfUp().toInteger().value()};
}

} // namespace chalkline
