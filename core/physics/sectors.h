#pragma once

#include "core/physics/wall.h"

#include <span>
#include <vector>

namespace chalkline {

/// A grid of squares over the walls, each listing those that pass through it, so that a ball is
/// tested against its neighbourhood only.
class Sectors {
public:
    explicit Sectors(std::span<const Wall> walls);

    /// The box round all the walls.
    const Box& bounds() const { return m_bounds; }
    double side() const { return m_side; }

    /// Replaces `found` by the indices, in order, of every wall in the box and some that are near.
    void find(const Box& box, std::vector<std::uint32_t>& found) const;

private:
    std::size_t columnOf(double x) const;
    std::size_t rowOf(double y) const;
    template <class Visit>
    void forEachSectorOf(const Wall& wall, Visit&& visit) const;

    Box m_bounds;
    double m_side = 1;
    std::size_t m_columns = 1;
    std::size_t m_rows = 1;
    std::vector<std::size_t> m_starts; ///< Sector i lists m_entries[m_starts[i], m_starts[i + 1]).
    std::vector<std::uint32_t> m_entries;
};

} // namespace chalkline
