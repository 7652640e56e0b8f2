#include "core/analysis/cell_run.h"

#include "core/algorithms/dda.h"
#include "core/algorithms/ray_cells.h"
#include "core/algorithms/traversal.h"
#include "core/geometry/clipping.h"

#include <algorithm>
#include <utility>

namespace chalkline {
namespace {

/// The sum of floor(start + i · stride) for i from 0 to count - 1. It counts the grid's points
/// under a line, and swapping the axes makes that a smaller sum of the same kind, as in Euclid's
/// algorithm.
Rational sumOfFloors(Rational count, Rational start, Rational stride) {
    Rational sum;
    while (count > 0) {
        sum += stride.floor() * count * (count - 1) / 2 + start.floor() * count;
        stride -= stride.floor();
        const Rational top = stride * count + start - start.floor();
        count = top.floor();
        if (count > 0) {
            start = (top - count) / stride;
            stride = 1 / stride;
        }
    }
    return sum;
}

/// How many cells `gridTraversal` gives: one for each border, and one more at each corner.
std::size_t traversalSize(const ExactSegment& segment, const CellGrid& grid) {
    const ExactVec2 from = grid.inCells(segment.from);
    const ExactVec2 to = grid.inCells(segment.to);
    const ExactVec2 along = to - from;
    const AxisWalk x(from.x, to.x);
    const AxisWalk y(from.y, to.y);
    const auto borders = [](const AxisWalk& walk, const Rational& extent) {
        return walk.next() && *walk.next() <= 1 ? ((1 - *walk.next()) * extent.abs()).floor() + 1
                                                : Rational();
    };
    const Rational acrossX = borders(x, along.x);
    const Rational acrossY = borders(y, along.y);
    const std::int64_t columns = x.high() - x.low() + 1;
    const std::int64_t rows = y.high() - y.low() + 1;
    Rational size =
        columns * rows + acrossX * (y.next() ? 1 : rows) + acrossY * (x.next() ? 1 : columns);
    if (x.next() && y.next()) {
        // At a corner, the borders in y so far are a whole number: its floor is then its ceiling.
        const Rational start = (*x.next() - *y.next()) * along.y.abs();
        const Rational stride = along.y.abs() / along.x.abs();
        size +=
            acrossX + sumOfFloors(acrossX, start, stride) + sumOfFloors(acrossX, -start, -stride);
    }
    return static_cast<std::size_t>(size.toInteger().value());
}

} // namespace

CellRun::CellRun(const RayCourse& course, CellMethod method, double cellSize)
    : m_method(method), m_cellSize(cellSize), m_grid(cellSize), m_traversed(course.traversed()),
      m_from(m_grid.cellOf(course.aim.from)), m_to(m_grid.cellOf(course.aim.to)),
      m_line(bresenhamSetup(m_from, m_to)), m_lastStep(stepOf(m_grid.cellOf(m_traversed.to))) {
    if (course.stoppedBy)
        m_stop = firstHit(*course.stoppedBy->as<Polygon>());
    if (m_stop)
        m_lastStep = stepOf(*m_stop);
}

std::int64_t CellRun::stepsIn(const RayCourse& course, double cellSize) {
    const CellGrid grid(cellSize);
    return ddaStepCount(grid.cellOf(course.aim.from), grid.cellOf(course.traversed().to));
}

std::int64_t CellRun::stepOf(Cell cell) const {
    return (cell.column - m_from.column) * m_line.along.column +
           (cell.row - m_from.row) * m_line.along.row;
}

Cell CellRun::cellAt(std::int64_t step) const {
    if (m_method == CellMethod::Dda)
        return {m_from.column + divideRounding(step * (m_to.column - m_from.column), m_line.run),
                m_from.row + divideRounding(step * (m_to.row - m_from.row), m_line.run)};
    const std::int64_t across =
        (2 * step * m_line.rise + m_line.run - (m_line.movesOnTie ? 0 : 1)) / (2 * m_line.run);
    return {m_from.column + step * m_line.along.column + across * m_line.across.column,
            m_from.row + step * m_line.along.row + across * m_line.across.row};
}

ExactSegment CellRun::stretch(std::int64_t first, std::int64_t last) const {
    const ExactVec2 along{m_line.along.column, m_line.along.row};
    const Rational start =
        dot(m_grid.inCells(m_traversed.from) - ExactVec2{m_from.column, m_from.row}, along);
    const Rational extent = dot(m_grid.inCells(m_traversed.to - m_traversed.from), along);
    const auto pointAt = [&](std::int64_t step) {
        return m_traversed.at(std::clamp<Rational>((step - start) / extent, 0, 1));
    };
    return {pointAt(first), pointAt(last)};
}

std::vector<Cell> CellRun::between(std::int64_t first, std::int64_t last) const {
    std::vector<Cell> cells;
    if (m_method != CellMethod::Traversal) {
        for (std::int64_t step = std::max<std::int64_t>(first, 0);
             step <= std::min(last, m_lastStep); ++step)
            cells.push_back(cellAt(step));
        return cells;
    }
    if (first > m_lastStep + 1)
        return cells;
    // A longer stretch is walked, since the cells round its own ends may come in another order.
    cells = gridTraversal(stretch(std::min(first, m_lastStep) - 2, std::min(last, m_lastStep) + 2),
                          m_grid);
    if (const auto stop = std::find(cells.begin(), cells.end(), m_stop); stop != cells.end())
        cells.erase(stop + 1, cells.end());
    std::erase_if(cells, [&](Cell cell) { return stepOf(cell) < first || stepOf(cell) > last; });
    return cells;
}

std::size_t CellRun::size() const {
    if (m_method != CellMethod::Traversal)
        return static_cast<std::size_t>(m_lastStep) + 1;
    if (!m_stop)
        return traversalSize(m_traversed, m_grid);
    const ExactSegment end = stretch(m_lastStep - 2, m_lastStep + 2);
    const std::vector<Cell> cells = gridTraversal(end, m_grid);
    return traversalSize({m_traversed.from, end.from}, m_grid) -
           traversalSize({end.from, end.from}, m_grid) +
           static_cast<std::size_t>(std::find(cells.begin(), cells.end(), m_stop) - cells.begin()) +
           1;
}

// The centres can pass from outside to inside only where they change sides of an edge. This works
// in floating point, in steps along the ray and cells across it, and errs towards too many.
std::vector<std::int64_t> CellRun::stepsThatMayEnter(const Polygon& polygon) const {
    const Vec2 origin = centreOf(m_from, 1);
    const auto turned = [this](Vec2 v) {
        return Vec2{dot(v, centreOf(m_line.along, 1)), dot(v, centreOf(m_line.across, 1))};
    };
    const auto local = [&](Vec2 p) { return turned(p / m_cellSize - origin); };
    const Segment line{local(rounded(m_traversed.from)), local(rounded(m_traversed.to))};
    const double slope = (line.to.y - line.from.y) / (line.to.x - line.from.x);
    const auto heightAt = [&](double step) { return line.from.y + (step - line.from.x) * slope; };
    const auto last = static_cast<double>(m_lastStep);

    std::vector<std::int64_t> steps{0};
    for (const Segment whole : polygon.edges()) {
        const Segment edge{local(whole.from), local(whole.to)};
        const double error =
            1e-14 * (std::abs(origin.x) + std::abs(origin.y) + std::abs(edge.from.x) +
                     std::abs(edge.from.y) + std::abs(edge.to.x) + std::abs(edge.to.y) + last);
        const double reach = 4 + error;
        const auto near = clipSegment({{edge.from.x, edge.from.y - heightAt(edge.from.x)},
                                       {edge.to.x, edge.to.y - heightAt(edge.to.x)}},
                                      Box{{}, {last, 0}}.grown(reach));
        if (!near)
            continue;
        const Vec2 direction = unitOr(edge.to - edge.from, {});
        const auto sideAt = [&](std::int64_t step) {
            const auto x = static_cast<double>(step);
            const bool isTrue = m_method == CellMethod::Traversal;
            const double y =
                isTrue ? heightAt(x)
                       : turned(centreOf(cellAt(std::max<std::int64_t>(step, 0)), 1) - origin).y;
            const double spread = isTrue ? (std::abs(slope) + 1) / 2 + error : 0;
            const double low = cross(direction, Vec2{x, std::ceil(y - spread)} - edge.from);
            const double high = cross(direction, Vec2{x, std::floor(y + spread)} - edge.from);
            return std::min(low, high) > error ? 1 : std::max(low, high) < -error ? -1 : 0;
        };
        const auto clamped = [&](double x) {
            return static_cast<std::int64_t>(std::clamp(x, -1.0, last + 1));
        };
        const Box span = Box::around(near->from, near->to).grown(3 + error);
        int before = sideAt(clamped(span.min.x));
        for (std::int64_t step = clamped(span.min.x); step <= clamped(span.max.x); ++step)
            if (const int side = sideAt(step); std::exchange(before, side) != side || side == 0)
                steps.push_back(step);
    }
    std::sort(steps.begin(), steps.end());
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    return steps;
}

std::optional<Cell> CellRun::firstHit(const Polygon& polygon) const {
    const std::vector<std::int64_t> steps = stepsThatMayEnter(polygon);
    const Locator shape(polygon, steps.size());
    for (const std::int64_t step : steps) {
        if (!firstCellHit(between(step - 1, step + 1), m_grid, shape))
            continue;
        const std::vector<Cell> cells = between(step - 2, step + 2);
        return cells[*firstCellHit(cells, m_grid, shape)];
    }
    return std::nullopt;
}

} // namespace chalkline
