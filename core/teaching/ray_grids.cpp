#include "core/teaching/ray_grids.h"

#include "core/geometry/clipping.h"

namespace chalkline {

CellBlock CellBlock::around(std::span<const Cell> ends, Cell interest) {
    constexpr std::int64_t mostAcross = 24;
    constexpr std::int64_t closeUpAcross = 13;
    CellBlock block{ends.front(), ends.front()};
    for (const Cell cell : ends) {
        block.low = {std::min(block.low.column, cell.column), std::min(block.low.row, cell.row)};
        block.high = {std::max(block.high.column, cell.column), std::max(block.high.row, cell.row)};
    }
    block.isPart = std::max(block.high.column - block.low.column, block.high.row - block.low.row) >=
                   mostAcross;
    for (const auto axis : {&Cell::column, &Cell::row}) {
        std::int64_t& low = block.low.*axis;
        std::int64_t& high = block.high.*axis;
        if (block.isPart && high - low >= closeUpAcross) {
            low = std::clamp(interest.*axis - closeUpAcross / 2, low, high - closeUpAcross + 1);
            high = low + closeUpAcross - 1;
        } else if (high - low < 2) { // Pad a thin ray out, so that there is still a grid to see.
            --low;
            ++high;
        }
    }
    return block;
}

std::vector<Cell> CellBlock::cells() const {
    std::vector<Cell> all;
    for (std::int64_t row = low.row; row <= high.row; ++row)
        for (std::int64_t column = low.column; column <= high.column; ++column)
            all.push_back({column, row});
    return all;
}

std::vector<Cell> CellBlock::thoseOf(const std::vector<Cell>& cells) const {
    std::vector<Cell> inside;
    for (const Cell cell : cells)
        if (low.column <= cell.column && cell.column <= high.column && low.row <= cell.row &&
            cell.row <= high.row)
            inside.push_back(cell);
    return inside;
}

Box CellBlock::bounds(double cellSize) const {
    return {boundsOf(low, cellSize).min, boundsOf(high, cellSize).max};
}

RayGrids::RayGrids(const RayCells& cells, const RayCells& differing, const RayHits& hits,
                   const Segment& ray, double cellSize)
    : m_cells(cells), m_differing(differing), m_hits(hits), m_ray(ray), m_cellSize(cellSize) {
    // A list's outermost cells are among the four that can share each of its ends.
    std::vector<Cell> ends;
    for (const std::vector<Cell>& list : cells.values) {
        const auto count = std::min<std::ptrdiff_t>(4, std::ssize(list));
        ends.insert(ends.end(), list.begin(), list.begin() + count);
        ends.insert(ends.end(), list.end() - count, list.end());
    }
    const std::vector<Cell>& odd = differing[CellMethod::Bresenham];
    const Cell otherwise = odd.empty() ? cells[CellMethod::Bresenham].back() : odd.front();
    m_block = CellBlock::around(ends, hits.cell[CellMethod::Bresenham].value_or(otherwise));
}

Figure RayGrids::figure(CellMethod method) const {
    const std::vector<Cell> differing = m_block.thoseOf(m_differing[method]);
    const bool isTraversal = method == CellMethod::Traversal;
    Figure figure;
    figure.add(mark::Cells{m_block.cells(), m_cellSize, Ink::Grid});
    figure.add(mark::Cells{cellsMissingFrom(m_block.thoseOf(m_cells[method]), differing),
                           m_cellSize, Ink::Sky, 0.85});
    figure.add(mark::Cells{differing, m_cellSize, isTraversal ? Ink::Sky : Ink::Highlight,
                           isTraversal ? 0.36 : 1});
    if (const auto& hit = m_hits.cell[method])
        figure.add(mark::Cells{m_block.thoseOf({*hit}), m_cellSize, Ink::Black, 1,
                               mark::Cells::Look::Outlined});
    if (const auto line = clipSegment(m_ray, frame()))
        figure.add(mark::Line{{line->from, line->to}, {Ink::Black, Weight::Thin}});
    return figure;
}

} // namespace chalkline
