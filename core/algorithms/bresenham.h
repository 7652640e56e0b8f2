#pragma once

#include "core/algorithms/observer.h"
#include "core/geometry/cell.h"

#include <cstdlib>
#include <vector>

namespace chalkline {

/// The line between two cells, described along its long axis and across it.
struct BresenhamSetup {
    bool steep;        ///< The long axis is y.
    std::int64_t run;  ///< Cells to go along the long axis.
    std::int64_t rise; ///< Cells to go across it.
    Cell along;        ///< One step along the long axis.
    Cell across;
    bool movesOnTie; ///< So that a tie stays on the side of the end that is lower on the long axis.
};

constexpr BresenhamSetup bresenhamSetup(Cell from, Cell to) {
    const std::int64_t dx = to.column - from.column;
    const std::int64_t dy = to.row - from.row;
    const Cell stepX{dx < 0 ? -1 : 1, 0};
    const Cell stepY{0, dy < 0 ? -1 : 1};
    const std::int64_t width = dx * stepX.column;
    const std::int64_t height = dy * stepY.row;
    if (height > width)
        return {true, height, width, stepY, stepX, dy < 0};
    return {false, width, height, stepX, stepY, dx < 0};
}

/// One cell has been chosen. In the first step, which takes the start, there is no choice.
struct BresenhamStep {
    Cell cell;
    Cell rejected;       ///< The other candidate.
    std::int64_t tested; ///< The error that decided between them.
    std::int64_t error;  ///< The error afterwards.
    bool movedAcross;
};

/// The cells from `from` to `to`, both included, by whole numbers alone. The two directions give
/// the same cells.
///
/// `error` is how far the true line is from the current cell's centre, with 2 · run to a cell.
template <class Observer = NoObserver>
std::vector<Cell> bresenham(Cell from, Cell to, Observer&& observe = {}) {
    const BresenhamSetup line = bresenhamSetup(from, to);
    std::vector<Cell> cells{from};
    std::int64_t error = 0;
    observe(BresenhamStep{from, from, error, error, false});

    for (std::int64_t k = 0; k < line.run && wantsMore(observe); ++k) {
        const Cell last = cells.back();
        const Cell straight{last.column + line.along.column, last.row + line.along.row};
        const Cell diagonal{straight.column + line.across.column, straight.row + line.across.row};

        error += 2 * line.rise;
        const std::int64_t tested = error;
        const bool moves = error > line.run || (error == line.run && line.movesOnTie);
        if (moves)
            error -= 2 * line.run;

        cells.push_back(moves ? diagonal : straight);
        observe(BresenhamStep{cells.back(), moves ? straight : diagonal, tested, error, moves});
    }
    return cells;
}

} // namespace chalkline
