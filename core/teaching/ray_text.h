#pragma once

#include "core/analysis/ray_excerpt.h"
#include "core/teaching/notation.h"

/// What the Ray cells panel and `report` say.
namespace chalkline {

std::string_view titleOf(CellMethod method);

/// The cells that set each method apart: where Bresenham and DDA differ from each other, and what
/// traversal has that neither of them has.
RayCells differingCells(const RayCells& cells);

/// One sentence on how the three lists differ, and why.
std::string compareCells(const RayCells& cells, const RayCells& differing);
std::string compareCells(const RayExcerpt& excerpt, const RayCells& differing);

/// "hits (4, 2)" or "no hit". Where a cell's number is not its position, both are given.
std::string cellHitText(const std::optional<Cell>& hit, double cellSize,
                        const Notation& notation = {});

/// Where the true ray meets the polygon.
std::string trueHitText(const std::optional<RayHit>& hit, const std::string& ray,
                        const std::string& polygon, const Notation& notation = {});

} // namespace chalkline
