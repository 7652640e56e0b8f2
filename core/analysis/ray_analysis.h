#pragma once

#include "core/algorithms/ray_exact.h"
#include "core/geometry/cell.h"
#include "core/scene/scene.h"

namespace chalkline {

enum class CellMethod { Bresenham, Dda, Traversal };

inline constexpr std::array allCellMethods{CellMethod::Bresenham, CellMethod::Dda,
                                           CellMethod::Traversal};

/// One T for each way of finding a ray's cells.
template <class T>
struct ByCellMethod {
    std::array<T, allCellMethods.size()> values{};

    T& operator[](CellMethod method) { return values.at(static_cast<std::size_t>(method)); }
    const T& operator[](CellMethod method) const {
        return values.at(static_cast<std::size_t>(method));
    }
};

/// The stretch of a ray that is turned into cells.
struct RayCourse {
    /// What Bresenham and DDA aim along. For an endless ray it is a whole multiple of the arrow,
    /// which keeps its slope.
    ExactSegment aim;
    /// The true ray: up to its end or, if it is endless, its first hit or the edge of the view.
    ExactSegment travelled;
    /// The polygon that ends an endless ray, if one does.
    ObjectPtr stoppedBy;

    /// What traversal follows. Like the others it goes on past a true hit, to a hit of its own.
    const ExactSegment& traversed() const { return stoppedBy ? aim : travelled; }
};

/// `view` matters only to endless rays, which stop at polygons that are not hidden.
RayCourse courseOf(const Ray& ray, const Scene& scene, const Box& view);

/// One method's cells from start to end. On an endless ray, each method stops at its own first hit.
std::vector<Cell> cellsOf(const RayCourse& course, CellMethod method, double cellSize);

using RayCells = ByCellMethod<std::vector<Cell>>;
RayCells cellsOf(const RayCourse& course, double cellSize);

/// The cells of `cells` that are not in `others`.
std::vector<Cell> cellsMissingFrom(const std::vector<Cell>& cells, std::vector<Cell> others);

/// Where each method first meets a polygon, and where the true ray does.
struct RayHits {
    ByCellMethod<std::optional<Cell>> cell;
    std::optional<RayHit> exact;
};

RayHits analyseHits(const Ray& ray, const RayCells& cells, const Polygon& polygon, double cellSize);

inline Reach reachOf(const Ray& ray) {
    return ray.endless ? Reach::Endless : Reach::Segment;
}

struct SceneHit {
    ObjectPtr polygon;
    RayHit hit;
};

/// The first of the polygons that are not hidden which the true ray touches.
std::optional<SceneHit> firstHitInScene(const Ray& ray, const Scene& scene);

/// The same for objects, by their exact coordinates where they are derived.
std::optional<RayHit> trueHitOf(const Object& ray, const Object& polygon);
std::optional<SceneHit> firstHitOfObject(const Object& ray, const Scene& scene);
RayCourse courseOfObject(const Object& object, const Scene& scene, const Box& view);
RayHits hitsOfObject(const Object& ray, const RayCells& cells, const Object& polygon,
                     double cellSize);

} // namespace chalkline
