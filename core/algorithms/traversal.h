#pragma once

#include "core/algorithms/observer.h"
#include "core/geometry/cell_grid.h"

#include <optional>
#include <vector>

namespace chalkline {

/// Follows a segment along one axis, from one border between cells to the next.
class AxisWalk {
public:
    /// The ends are measured in cells.
    AxisWalk(const Rational& from, const Rational& to);

    /// The columns (or rows) that the segment touches now: two while it is on a border.
    std::int64_t low() const { return m_low; }
    std::int64_t high() const { return m_high; }

    /// The t at which it reaches the next border. None if it does not move on this axis.
    const std::optional<Rational>& next() const { return m_next; }

    /// Leaves the border that it is on, unless it runs along it.
    void leaveBorder();

    /// Goes on to the next border, and returns the column (or row) that it newly touches.
    std::int64_t reachBorder();

private:
    int m_direction;
    std::int64_t m_low;
    std::int64_t m_high;
    std::optional<Rational> m_next;
    Rational m_stride; ///< The t that it takes to cross a cell.
};

/// How the segment came to touch a cell.
enum class CellEntry { Start, AcrossX, AcrossY, BesideCorner, ThroughCorner };

/// One cell has been added.
struct TraversalStep {
    Cell cell;
    CellEntry entry;
    double t;                    ///< When the segment first touches the cell.
    std::optional<double> nextX; ///< When it next reaches a border between columns.
    std::optional<double> nextY;
};

/// Every cell that the true segment touches, edges and corners included, in order along it.
template <class Observer = NoObserver>
std::vector<Cell> gridTraversal(const ExactSegment& segment, const CellGrid& grid,
                                Observer&& observe = {}) {
    const ExactVec2 from = grid.inCells(segment.from);
    const ExactVec2 to = grid.inCells(segment.to);
    AxisWalk x(from.x, to.x);
    AxisWalk y(from.y, to.y);
    Rational t = 0;

    std::vector<Cell> cells;
    const auto add = [&](Cell cell, [[maybe_unused]] CellEntry entry) {
        cells.push_back(cell);
        if constexpr (isWatching<Observer>) {
            const auto shown = [](const std::optional<Rational>& next) {
                return next ? std::optional(next->toDouble()) : std::nullopt;
            };
            observe(TraversalStep{cell, entry, t.toDouble(), shown(x.next()), shown(y.next())});
        }
    };

    for (std::int64_t column = x.low(); column <= x.high(); ++column)
        for (std::int64_t row = y.low(); row <= y.high(); ++row)
            add({column, row}, CellEntry::Start);

    while ((x.next() || y.next()) && wantsMore(observe)) {
        const bool crossesX = x.next() && (!y.next() || *x.next() <= *y.next());
        const bool crossesY = y.next() && (!x.next() || *y.next() <= *x.next());
        t = crossesX ? *x.next() : *y.next();
        if (t > 1)
            break;
        x.leaveBorder();
        y.leaveBorder();

        if (crossesX && crossesY) {
            const Cell before{x.low(), y.low()};
            const Cell after{x.reachBorder(), y.reachBorder()};
            add({after.column, before.row}, CellEntry::BesideCorner);
            add({before.column, after.row}, CellEntry::BesideCorner);
            add(after, CellEntry::ThroughCorner);
        } else if (crossesX) {
            const std::int64_t column = x.reachBorder();
            for (std::int64_t row = y.low(); row <= y.high(); ++row)
                add({column, row}, CellEntry::AcrossX);
        } else {
            const std::int64_t row = y.reachBorder();
            for (std::int64_t column = x.low(); column <= x.high(); ++column)
                add({column, row}, CellEntry::AcrossY);
        }
    }
    return cells;
}

} // namespace chalkline
