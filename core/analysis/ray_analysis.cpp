#include "core/analysis/ray_analysis.h"

#include "core/algorithms/bresenham.h"
#include "core/algorithms/dda.h"
#include "core/algorithms/ray_cells.h"
#include "core/algorithms/traversal.h"
#include "core/analysis/exact_subjects.h"
#include "core/geometry/clipping.h"
#include "core/numbers/limits.h"

namespace chalkline {

namespace {

/// The t at which an endless ray leaves a box, or 0 if it is never in it.
Rational leavingTime(const Ray& ray, const ExactSegment& line, const Box& box) {
    if (box.isEmpty() || !spanInBox(ray.from, ray.to - ray.from, {0, Box::far}, box))
        return 0;
    const ExactVec2 along = line.to - line.from;
    std::optional<Rational> least;
    for (const auto axis : {&ExactVec2::x, &ExactVec2::y}) {
        if ((along.*axis).isZero())
            continue;
        const ExactVec2 corner = exact((along.*axis).sign() > 0 ? box.max : box.min);
        const Rational t = (corner.*axis - line.from.*axis) / along.*axis;
        if (!least || t < *least)
            least = t;
    }
    return least.value_or(0);
}

/// The greatest t that keeps a ray (of some length) within the limit on cells.
Rational furthestTime(const ExactSegment& line, const CellGrid& grid) {
    const ExactVec2 along = grid.inCells(line.to - line.from);
    return std::max<Rational>((limits::rayCells - 2) / std::max(along.x.abs(), along.y.abs()), 1);
}

/// Cuts off the cells that lie beyond the end of the true ray, along its long axis.
void keepUpTo(std::vector<Cell>& cells, Cell last) {
    const bool steep = bresenhamSetup(cells.front(), cells.back()).steep;
    const auto count =
        std::abs(steep ? last.row - cells.front().row : last.column - cells.front().column);
    cells.resize(std::min(cells.size(), static_cast<std::size_t>(count) + 1));
}

} // namespace

std::optional<RayHit> trueHitOf(const Object& ray, const Object& polygon) {
    const ExactRay cast = exactRayOf(ray, polygon);
    const Reach reach = reachOf(*ray.as<Ray>());
    return cast.exactly ? exactRayHit(cast, reach, *polygon.as<Polygon>())
                        : exactRayHit(cast.rounded, reach, *polygon.as<Polygon>());
}

std::optional<SceneHit> firstHitInScene(const Ray& ray, const Scene& scene) {
    return firstHitOfObject({{}, ray}, scene);
}

RayCourse courseOf(const Ray& ray, const Scene& scene, const Box& view) {
    return courseOfObject({{}, ray}, scene, view);
}

std::optional<SceneHit> firstHitOfObject(const Object& ray, const Scene& scene) {
    std::optional<SceneHit> first;
    for (const ObjectPtr& object : scene.objects()) {
        if (object->kind() != Kind::Polygon || object->hidden)
            continue;
        auto hit = trueHitOf(ray, *object);
        if (hit && (!first || hit->t < first->hit.t))
            first = SceneHit{object, std::move(*hit)};
    }
    return first;
}

RayCourse courseOfObject(const Object& object, const Scene& scene, const Box& view) {
    const Ray& ray = *object.as<Ray>();
    const ExactSegment line = exactEndsOf(object);
    if (!ray.endless || ray.from == ray.to)
        return {line, line};

    const Rational furthest = furthestTime(line, CellGrid(scene.settings.cellSize));
    const auto upTo = [&](const Rational& t) {
        return ExactSegment{line.from, line.at(std::min(t, furthest))};
    };
    // A cell method may step past the true hit, so it aims at the far side of the shape.
    if (const auto first = firstHitOfObject(object, scene)) {
        const Box shape = boundsOf(first->polygon->shape).grown(scene.settings.cellSize);
        const Rational beyond = std::max(leavingTime(ray, line, shape), first->hit.t);
        return {upTo(beyond.ceil()), upTo(first->hit.t), first->polygon};
    }
    const Rational end = std::max<Rational>(leavingTime(ray, line, view), 1);
    return {upTo(end.ceil()), upTo(end)};
}

std::vector<Cell> cellsOf(const RayCourse& course, CellMethod method, double cellSize) {
    const CellGrid grid(cellSize);
    const Cell from = grid.cellOf(course.aim.from);
    const Cell to = grid.cellOf(course.aim.to);
    std::vector<Cell> cells;
    if (method == CellMethod::Traversal)
        cells = gridTraversal(course.traversed(), grid);
    else
        cells = method == CellMethod::Dda ? dda(from, to) : bresenham(from, to);

    if (course.stoppedBy) {
        if (const auto hit =
                firstCellHit(cells, grid, Locator(*course.stoppedBy->as<Polygon>(), cells.size())))
            cells.resize(*hit + 1);
    } else if (method != CellMethod::Traversal) {
        keepUpTo(cells, grid.cellOf(course.travelled.to));
    }
    return cells;
}

RayCells cellsOf(const RayCourse& course, double cellSize) {
    RayCells cells;
    for (const CellMethod method : allCellMethods)
        cells[method] = cellsOf(course, method, cellSize);
    return cells;
}

std::vector<Cell> cellsMissingFrom(const std::vector<Cell>& cells, std::vector<Cell> others) {
    std::sort(others.begin(), others.end());
    std::vector<Cell> missing;
    for (const Cell cell : cells)
        if (!std::binary_search(others.begin(), others.end(), cell))
            missing.push_back(cell);
    return missing;
}

RayHits analyseHits(const Ray& ray, const RayCells& cells, const Polygon& polygon,
                    double cellSize) {
    RayHits hits{.exact = exactRayHit(ray.segment(), reachOf(ray), polygon)};
    Box reached;
    for (const std::vector<Cell>& list : cells.values)
        for (const Cell end : {list.front(), list.back()})
            reached.include(boundsOf(end, cellSize));
    if (!reached.grown(cellSize).meets(boundsOf(polygon)))
        return hits;

    const CellGrid grid(cellSize);
    const Locator shape(polygon, cells[CellMethod::Traversal].size());
    for (const CellMethod method : allCellMethods)
        if (const auto index = firstCellHit(cells[method], grid, shape))
            hits.cell[method] = cells[method][*index];
    return hits;
}

RayHits hitsOfObject(const Object& ray, const RayCells& cells, const Object& polygon,
                     double cellSize) {
    RayHits hits = analyseHits(*ray.as<Ray>(), cells, *polygon.as<Polygon>(), cellSize);
    if (ray.definition() || polygon.definition())
        hits.exact = trueHitOf(ray, polygon);
    return hits;
}

} // namespace chalkline
