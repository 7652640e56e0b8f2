#pragma once

#include "core/analysis/ray_analysis.h"
#include "core/drawing/figure.h"

namespace chalkline {

/// A block of cells, corners included.
struct CellBlock {
    Cell low;
    Cell high;
    bool isPart = false; ///< Some of the ray is outside it.

    /// The block round a ray's cells. Where that would make them too small to see, the part of it
    /// round `interest`.
    static CellBlock around(std::span<const Cell> ends, Cell interest);

    std::vector<Cell> cells() const;
    std::vector<Cell> thoseOf(const std::vector<Cell>& cells) const;
    Box bounds(double cellSize) const;
};

/// A pixel grid for each method's cells. All three show the same block: the whole ray or, on a
/// long one, the stretch round its hit, its first difference or its end.
class RayGrids {
public:
    RayGrids(const RayCells& cells, const RayCells& differing, const RayHits& hits,
             const Segment& ray, double cellSize);

    Figure figure(CellMethod method) const;
    bool isCloseUp() const { return m_block.isPart; }
    Box frame() const { return m_block.bounds(m_cellSize); }

private:
    const RayCells& m_cells;
    const RayCells& m_differing;
    const RayHits& m_hits;
    Segment m_ray;
    double m_cellSize;
    CellBlock m_block;
};

} // namespace chalkline
