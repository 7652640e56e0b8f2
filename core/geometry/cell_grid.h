#pragma once

#include "core/geometry/cell.h"
#include "core/geometry/exact_vec2.h"

namespace chalkline {

/// Converts exactly between coordinates and cells of one size.
class CellGrid {
public:
    explicit CellGrid(double cellSize) : m_size(Rational::fromDecimal(cellSize)) {}

    /// Measured in cells, so that cell (i, j) is centred on (i, j).
    ExactVec2 inCells(const ExactVec2& p) const { return p / m_size; }

    /// Whether the cell of p is within limits::cellIndex, as `cellOf` requires.
    bool reaches(const ExactVec2& p) const;

    /// A point on the border between two cells is in the higher one.
    Cell cellOf(const ExactVec2& p) const;

    ExactVec2 centreOf(Cell cell) const { return ExactVec2{cell.column, cell.row} * m_size; }

private:
    Rational m_size;
};

} // namespace chalkline
