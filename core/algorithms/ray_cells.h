#pragma once

#include "core/algorithms/locator.h"
#include "core/algorithms/observer.h"
#include "core/geometry/cell_grid.h"

#include <optional>
#include <span>

namespace chalkline {

/// One cell's centre has been tested.
struct CellTestStep {
    Cell cell;
    Location location;
};

/// The position in `cells` of the first whose centre is inside the shape or on its boundary.
/// Only centres are tested, so the walk can step over a thin shape.
template <class Observer = NoObserver>
std::optional<std::size_t> firstCellHit(std::span<const Cell> cells, const CellGrid& grid,
                                        const Locator& shape, Observer&& observe = {}) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Location location = shape.locate(grid.centreOf(cells[i]));
        observe(CellTestStep{cells[i], location});
        if (location != Location::Outside)
            return i;
    }
    return std::nullopt;
}

} // namespace chalkline
