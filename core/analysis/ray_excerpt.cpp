#include "core/analysis/ray_excerpt.h"

#include "core/analysis/cell_run.h"
#include "core/geometry/clipping.h"

#include <algorithm>
#include <numeric>

namespace chalkline {
namespace {

/// Bresenham and DDA can differ only where the line is exactly halfway between two cells, and then
/// they differ at every such tie.
struct Ties {
    std::int64_t first = 0;
    std::int64_t stride = 0;
};

std::optional<Ties> tiesOf(const RayCourse& course, double cellSize) {
    const CellGrid grid(cellSize);
    const BresenhamSetup line =
        bresenhamSetup(grid.cellOf(course.aim.from), grid.cellOf(course.aim.to));
    const std::int64_t stride = line.run / std::gcd(line.run, line.rise);
    return stride % 2 == 0 ? std::optional(Ties{stride / 2, stride}) : std::nullopt;
}

} // namespace

RayExcerpt excerptOf(const RayCourse& course, double cellSize, const Polygon* target) {
    constexpr std::int64_t longestWhole = 1000;
    constexpr std::int64_t listed = 520;
    constexpr std::int64_t around = 16;
    RayExcerpt excerpt{.isWhole = CellRun::stepsIn(course, cellSize) <= longestWhole};
    if (excerpt.isWhole) {
        excerpt.cells = cellsOf(course, cellSize);
        for (const CellMethod method : allCellMethods)
            excerpt.counts[method] = excerpt.cells[method].size();
        excerpt.differences =
            cellsMissingFrom(excerpt.cells[CellMethod::Dda], excerpt.cells[CellMethod::Bresenham])
                .size();
        return excerpt;
    }

    ByCellMethod<std::optional<CellRun>> runs;
    std::vector<std::int64_t> places;
    for (const CellMethod method : allCellMethods) {
        const CellRun& run = runs[method].emplace(course, method, cellSize);
        excerpt.counts[method] = run.size();
        places.push_back(run.lastStep());
        if (const auto hit = target ? run.firstHit(*target) : std::nullopt)
            places.push_back(run.stepOf(*hit));
    }
    const std::int64_t shared =
        std::min(runs[CellMethod::Bresenham]->lastStep(), runs[CellMethod::Dda]->lastStep());
    if (const auto ties = tiesOf(course, cellSize);
        ties && ties->first <= shared &&
        runs[CellMethod::Bresenham]->between(ties->first, ties->first) !=
            runs[CellMethod::Dda]->between(ties->first, ties->first)) {
        excerpt.differences = static_cast<std::size_t>((shared - ties->first) / ties->stride) + 1;
        places.push_back(ties->first);
    }

    std::sort(places.begin(), places.end());
    std::vector<std::pair<std::int64_t, std::int64_t>> stretches{{-1, listed}};
    for (const std::int64_t place : places) {
        if (place - around > stretches.back().second + 1)
            stretches.emplace_back(place - around, place);
        stretches.back().second = std::max(stretches.back().second, place + around);
    }
    for (const CellMethod method : allCellMethods)
        for (const auto& [first, last] : stretches)
            for (const Cell cell : runs[method]->between(first, last))
                excerpt.cells[method].push_back(cell);
    return excerpt;
}

VisibleCells visibleCellsOf(const RayCourse& course, CellMethod method, double cellSize,
                            const Box& view) {
    constexpr std::int64_t longestWhole = 64;
    constexpr double mostAcrossView = 800;
    if (CellRun::stepsIn(course, cellSize) <= longestWhole || view.isEmpty())
        return {cellsOf(course, method, cellSize)};
    const auto part = clipSegment({rounded(course.aim.from), rounded(course.traversed().to)},
                                  view.grown(3 * cellSize));
    if (!part)
        return {};
    const CellRun run(course, method, cellSize);
    const CellGrid grid(cellSize);
    const std::int64_t first = run.stepOf(grid.cellOf(exact(part->from))) - 1;
    const std::int64_t last =
        std::min(run.stepOf(grid.cellOf(exact(part->to))), run.lastStep()) + 1;
    if (std::max(view.size().x, view.size().y) <= mostAcrossView * cellSize ||
        last - first <= longestWhole)
        return {run.between(first, last)};
    return {{run.between(first, first + 1).front(), run.between(last - 1, last).back()}, true};
}

} // namespace chalkline
