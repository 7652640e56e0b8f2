#include "core/algorithms/crossing.h"
#include "core/algorithms/intersection.h"
#include "core/analysis/ray_analysis.h"
#include "core/classroom/exercise_drafts.h"
#include "core/numbers/sentence.h"
#include "core/teaching/containment_text.h"

namespace chalkline::draft {

std::optional<Exercise> containment(ExerciseDice& dice) {
    // A comb with two teeth, so that the ray has something to count.
    const double low = dice.whole(1, 2);
    const Ring ring{{0, 0},
                    {10, 0},
                    {dice.whole(9, 10), dice.whole(5, 7)},
                    {7, dice.whole(5, 7)},
                    {dice.whole(6, 7), low},
                    {dice.whole(3, 4), low},
                    {3, dice.whole(5, 7)},
                    {dice.whole(0, 1), dice.whole(5, 7)}};
    const Vec2 point{dice.whole(-1, 8), dice.whole(3, 5)};
    const CrossingResult result = crossingNumber(Polygon{{ring}}, point);
    if (result.location == Location::Boundary || result.count == 0)
        return std::nullopt;
    const std::string count = counted(static_cast<std::size_t>(result.count), "edge", "edges");
    return Exercise{
        sentence("Count the edges that a ray from P = {0} to the right crosses. Is P inside S?",
                 coordinatesText(point)),
        sceneWith({Polygon{{ring}}, Point{point}}),
        Asks::Verdict,
        result.location,
        sentence("{0}: it crosses {1}", locationWord(result.location), count),
        {{Slip::CrossingsMiscounted,
          result.location == Location::Inside ? Location::Outside : Location::Inside,
          sentence("The ray crosses {0}, and each takes it in or out. Odd means inside, and even "
                   "means outside.",
                   count)}},
        "crossing"};
}

std::optional<Exercise> bresenham(ExerciseDice& dice) {
    const int run = dice.oneOf({5, 7}); // An odd run has no ties.
    const Vec2 from{dice.whole(0, 2), dice.whole(0, 2)};
    const Vec2 along{static_cast<double>(run), dice.whole(1, run - 1)};
    const Ray ray{from, from + along};
    Scene scene = sceneWith({ray});
    std::vector<Cell> cells = cellsOf(courseOf(ray, scene, {}), CellMethod::Bresenham, 1);
    std::vector<Cell> truncated = cells;
    std::string rows;
    for (std::int64_t step = 0; Cell & cell : truncated) {
        rows += (step == 0 ? "" : " ") + cellText(cell);
        cell.row = cells.front().row + step++ * static_cast<std::int64_t>(along.y) / run;
    }
    return Exercise{sentence("Mark the cells that Bresenham's method gives from {0} to {1}. Each "
                             "cell is centred on a grid point.",
                             coordinatesText(ray.from), coordinatesText(ray.to)),
                    std::move(scene),
                    Asks::Cells,
                    std::move(cells),
                    rows,
                    {{Slip::CellsTruncated, std::move(truncated),
                      "You always rounded down. In each column, take the cell whose centre is "
                      "nearest to the line."}},
                    "bresenham"};
}

std::optional<Exercise> intersection(ExerciseDice& dice) {
    const Vec2 at = dice.slanted(3);
    const auto segmentThrough = [&] {
        const Vec2 step{1, dice.whole(-2, 2)};
        return Segment{at - step * dice.whole(1, 3), at + step * dice.whole(2, 3)};
    };
    const Segment a = segmentThrough();
    const Segment b = segmentThrough();
    const Intersection result = parametric(a, b).result;
    if (result.kind != Intersection::Kind::Point)
        return std::nullopt;
    return Exercise{sentence("s runs from {0} to {1}, and s2 from {2} to {3}. Where do they meet?",
                             coordinatesText(a.from), coordinatesText(a.to),
                             coordinatesText(b.from), coordinatesText(b.to)),
                    sceneWith({a, b}),
                    Asks::Point,
                    rounded(result.shared.from),
                    coordinatesText(rounded(result.shared.from)),
                    {{Slip::CoordinatesSwapped, Vec2{at.y, at.x},
                      "x and y are swapped. A point is written across first, and then up."}},
                    "slope-intercept"};
}

} // namespace chalkline::draft
