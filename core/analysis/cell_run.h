#pragma once

#include "core/algorithms/bresenham.h"
#include "core/analysis/ray_analysis.h"
#include "core/geometry/cell_grid.h"

namespace chalkline {

/// The same cells as `cellsOf` gives, but found a stretch at a time, so that the work follows what
/// is asked for and not the length of the ray. A cell's step is how far it is from the first along
/// the long axis. The ray must be some steps long.
class CellRun {
public:
    CellRun(const RayCourse& course, CellMethod method, double cellSize);

    static std::int64_t stepsIn(const RayCourse& course, double cellSize);

    std::int64_t lastStep() const { return m_lastStep; }
    std::int64_t stepOf(Cell cell) const;
    std::size_t size() const;

    /// In order, from one step to another. Either may be beyond its ends.
    std::vector<Cell> between(std::int64_t first, std::int64_t last) const;
    /// The first whose centre is in the polygon or on its boundary.
    std::optional<Cell> firstHit(const Polygon& polygon) const;

private:
    /// For Bresenham and DDA, which have one cell to a step.
    Cell cellAt(std::int64_t step) const;
    /// The part of the true ray from one step's centre line to another's.
    ExactSegment stretch(std::int64_t first, std::int64_t last) const;
    std::vector<std::int64_t> stepsThatMayEnter(const Polygon& polygon) const;

    CellMethod m_method;
    double m_cellSize;
    CellGrid m_grid;
    ExactSegment m_traversed;
    Cell m_from;
    Cell m_to;
    BresenhamSetup m_line;
    std::int64_t m_lastStep;
    std::optional<Cell> m_stop; ///< Where an endless ray hits.
};

} // namespace chalkline
