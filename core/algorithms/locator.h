#pragma once

#include "core/algorithms/crossing.h"
#include "core/algorithms/winding.h"
#include "core/geometry/exact_vec2.h"
#include "core/geometry/sectors.h"

#include <optional>

namespace chalkline {

/// Containment for many points, with the same exact answers as testing every edge.
///
/// The edges are sorted into a grid, and the winding number is worked out beforehand at one corner
/// of each square. From a point to that corner, only the square's own edges can change it, and most
/// squares have none.
class Locator {
public:
    /// A small number of `probes` to come makes a coarser grid, which is quicker to build.
    explicit Locator(const Polygon& polygon, std::optional<std::size_t> probes = std::nullopt);

    /// By the polygon's own fill rule.
    Location locate(Vec2 p) const { return locationOf(turnsRound(p), m_fillRule); }
    /// Also for points that no pair of doubles stands for.
    Location locate(const ExactVec2& p) const;

    WindingResult winding(Vec2 p) const;
    CrossingResult crossing(Vec2 p) const;

    /// Calls visit(edge, index), in order, for every edge in the box and some that are near.
    template <class Visit>
    void forEachEdgeNear(const Box& box, Visit&& visit) const {
        std::vector<std::uint32_t> found;
        m_sectors.find(box, found);
        for (const std::uint32_t edge : found)
            visit(m_edges[edge], indexOf(edge));
    }

private:
    static Location locationOf(std::optional<int> turns, FillRule rule) {
        return !turns                   ? Location::Boundary
               : isFilled(rule, *turns) ? Location::Inside
                                        : Location::Outside;
    }

    /// None on the boundary.
    std::optional<int> turnsRound(Vec2 p) const {
        if (!m_sectors.bounds().contains(p))
            return 0;
        const std::size_t column = m_sectors.columnOf(p.x);
        const std::size_t row = m_sectors.rowOf(p.y);
        const Square square = m_squares[row * m_sectors.columns() + column];
        return square.hasEdges ? turnsFromAnchor(p, column, row) : square.turns;
    }
    std::optional<int> turnsFromAnchor(Vec2 p, std::size_t column, std::size_t row) const;
    /// The corner of a square that has the greatest x and the least y.
    Vec2 anchorOf(std::size_t column, std::size_t row) const;
    VertexIndex indexOf(std::uint32_t edge) const;

    struct Square {
        int turns : 31; ///< Round its anchor.
        unsigned hasEdges : 1;
    };

    std::vector<Segment> m_edges;
    std::vector<std::size_t> m_ringStarts;
    Sectors m_sectors;
    std::vector<Square> m_squares;
    FillRule m_fillRule;
};

} // namespace chalkline
