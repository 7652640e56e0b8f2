#include "core/physics/sectors.h"

#include "core/geometry/clipping.h"

#include <numeric>

namespace chalkline {
namespace {

std::size_t sectorAlong(double distance, double side, std::size_t count) {
    return static_cast<std::size_t>(
        std::clamp(distance / side, 0.0, static_cast<double>(count - 1)));
}

} // namespace

template <class Visit>
void Sectors::forEachSectorOf(const Wall& wall, Visit&& visit) const {
    // Each row takes the columns that the wall covers within it, and a margin for rounding.
    const double margin = m_side / 64;
    const Box box = wall.bounds();
    for (std::size_t row = rowOf(box.min.y); row <= rowOf(box.max.y); ++row) {
        const double bottom = m_bounds.min.y + static_cast<double>(row) * m_side;
        const Box band{{m_bounds.min.x, bottom}, {m_bounds.max.x, bottom + m_side}};
        const Segment part = clipSegment(wall.segment, band.grown(margin)).value_or(wall.segment);
        const Box covered = Box::around(part.from, part.to).grown(margin);
        for (auto column = columnOf(covered.min.x); column <= columnOf(covered.max.x); ++column)
            visit(row * m_columns + column);
    }
}

Sectors::Sectors(std::span<const Wall> walls) {
    double totalLength = 0;
    for (const Wall& wall : walls) {
        m_bounds.include(wall.bounds());
        totalLength += wall.span;
    }
    if (!walls.empty()) {
        // About one sector for each wall, but not so small that long walls are listed very often.
        constexpr double mostEntriesPerWall = 16;
        const auto count = static_cast<double>(walls.size());
        const Vec2 size = m_bounds.size();
        const double side = std::max({std::sqrt(size.x * size.y / count), (size.x + size.y) / count,
                                      totalLength / count / mostEntriesPerWall});
        m_side = side > 0 ? side : 1;
        m_columns += static_cast<std::size_t>(size.x / m_side);
        m_rows += static_cast<std::size_t>(size.y / m_side);
    }

    m_starts.assign(m_columns * m_rows + 1, 0);
    for (const Wall& wall : walls)
        forEachSectorOf(wall, [&](std::size_t sector) { ++m_starts[sector]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(m_starts.back());
    for (auto i = static_cast<std::uint32_t>(walls.size()); i-- > 0;)
        forEachSectorOf(walls[i], [&](std::size_t sector) { m_entries[--m_starts[sector]] = i; });
}

std::size_t Sectors::columnOf(double x) const {
    return sectorAlong(x - m_bounds.min.x, m_side, m_columns);
}

std::size_t Sectors::rowOf(double y) const {
    return sectorAlong(y - m_bounds.min.y, m_side, m_rows);
}

void Sectors::find(const Box& box, std::vector<std::uint32_t>& found) const {
    found.clear();
    if (!box.meets(m_bounds))
        return;
    const std::size_t left = columnOf(box.min.x);
    const std::size_t right = columnOf(box.max.x);
    for (std::size_t row = rowOf(box.min.y), top = rowOf(box.max.y); row <= top; ++row)
        found.insert(found.end(), m_entries.data() + m_starts[row * m_columns + left],
                     m_entries.data() + m_starts[row * m_columns + right + 1]);
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

} // namespace chalkline
