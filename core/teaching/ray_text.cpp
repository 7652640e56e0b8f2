#include "core/teaching/ray_text.h"

#include "core/algorithms/bresenham.h"
#include "core/geometry/cell_grid.h"
#include "core/numbers/sentence.h"

namespace chalkline {

std::string_view titleOf(CellMethod method) {
    const std::array<std::string_view, 3> titles{tr("Bresenham"), tr("DDA"), tr("Traversal")};
    return titles.at(static_cast<std::size_t>(method));
}

RayCells differingCells(const RayCells& cells) {
    const auto& byBresenham = cells[CellMethod::Bresenham];
    const auto& byDda = cells[CellMethod::Dda];
    RayCells differing;
    differing[CellMethod::Bresenham] = cellsMissingFrom(byBresenham, byDda);
    differing[CellMethod::Dda] = cellsMissingFrom(byDda, byBresenham);
    differing[CellMethod::Traversal] =
        cellsMissingFrom(cellsMissingFrom(cells[CellMethod::Traversal], byBresenham), byDda);
    return differing;
}

std::string compareCells(const RayCells& cells, const RayCells& differing) {
    return compareCells(RayExcerpt{cells}, differing);
}

std::string compareCells(const RayExcerpt& excerpt, const RayCells& differing) {
    const RayCells& cells = excerpt.cells;
    const auto& byBresenham = cells[CellMethod::Bresenham];
    const auto& byDda = cells[CellMethod::Dda];
    const auto [first, other] =
        std::mismatch(byBresenham.begin(), byBresenham.end(), byDda.begin(), byDda.end());
    if (first != byBresenham.end() && other != byDda.end()) {
        const bool steep = first->row == other->row;
        const std::size_t count = !excerpt.isWhole
                                      ? excerpt.differences
                                      : std::min(differing[CellMethod::Bresenham].size(),
                                                 differing[CellMethod::Dda].size());
        if (steep)
            return trCounted("Bresenham and DDA differ in {0} cell: in row {1} the line is exactly "
                             "halfway between two columns.",
                             "Bresenham and DDA differ in {0} cells: in row {1} the line is "
                             "exactly halfway between two columns.",
                             count, wholeText(first->row));
        return trCounted("Bresenham and DDA differ in {0} cell: in column {1} the line is exactly "
                         "halfway between two rows.",
                         "Bresenham and DDA differ in {0} cells: in column {1} the line is exactly "
                         "halfway between two rows.",
                         count, wholeText(first->column));
    }
    if (!excerpt.isWhole)
        return tr("Bresenham and DDA agree.");
    const std::size_t extra = differing[CellMethod::Traversal].size();
    if (extra > 0)
        return trCounted("Bresenham and DDA agree. The true ray also touches {0} other cell.",
                         "Bresenham and DDA agree. The true ray also touches {0} other cells.",
                         extra);
    if (cellsMissingFrom(byBresenham, cells[CellMethod::Traversal]).empty())
        return tr("All three methods give the same cells.");
    return tr("Bresenham and DDA agree, but take cells that the true ray does not reach.");
}

std::string cellHitText(const std::optional<Cell>& hit, double cellSize, const Notation& notation) {
    if (hit && cellSize != 1)
        return sentence(tr("cell {0} at {1}"), cellText(*hit),
                        showDecimal(CellGrid(cellSize).centreOf(*hit), notation).alone());
    return hit ? sentence(tr("hits {0}"), cellText(*hit)) : tr("no hit");
}

std::string trueHitText(const std::optional<RayHit>& hit, const std::string& ray,
                        const std::string& polygon, const Notation& notation) {
    if (!hit)
        return sentence(tr("True hit: none, {0} misses {1}."), ray, polygon);
    const std::string at = showDecimal(hit->at, notation).alone();
    if (hit->t.isZero())
        return sentence(tr("True hit: {0}, since {1} starts in {2}."), at, ray, polygon);
    return sentence(tr("True hit on {0}: {1}, at t {2}."), polygon, at,
                    showDecimal(hit->t, notation).related());
}

} // namespace chalkline
