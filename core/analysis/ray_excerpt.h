#pragma once

#include "core/analysis/ray_analysis.h"

namespace chalkline {

/// As much of a ray's cells as can be shown. Of a long ray that is the first few hundred, the last
/// few, and those round each method's hit and round the first on which two methods differ.
struct RayExcerpt {
    RayCells cells;
    ByCellMethod<std::size_t> counts; ///< Of the whole ray.
    std::size_t differences = 0;      ///< Between Bresenham and DDA, on the whole ray.
    bool isWhole = true;
};

/// `target` may be null.
RayExcerpt excerptOf(const RayCourse& course, double cellSize, const Polygon* target);

/// The cells in and around a view. Where they are too small to tell apart, only the two at its
/// ends.
struct VisibleCells {
    std::vector<Cell> cells;
    bool areOnlyEnds = false;
};

VisibleCells visibleCellsOf(const RayCourse& course, CellMethod method, double cellSize,
                            const Box& view);

} // namespace chalkline
