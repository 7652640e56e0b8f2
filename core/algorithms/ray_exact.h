#pragma once

#include "core/algorithms/coverage.h"
#include "core/algorithms/observer.h"
#include "core/geometry/exact_vec2.h"

#include <optional>

namespace chalkline {

/// Whether a ray stops at its second point (t = 1) or only aims through it.
enum class Reach { Segment, Endless };

struct RayHit {
    Rational t;
    ExactVec2 at;
    /// The unit normal of the edge, on the side that the ray comes from. None if the ray starts
    /// inside, has no length, or meets the shape only along an edge.
    std::optional<Vec2> normal;
};

/// The start has been located (no edge), or one edge has been tested.
struct RayExactStep {
    std::optional<Segment> edge;
    Location start;
    std::optional<double> t;    ///< Where the ray first meets this edge.
    bool improves;              ///< That is nearer than any before.
    std::optional<double> best; ///< The least t so far.
};

/// The least t at which the ray touches the edge.
std::optional<Rational> rayMeetsEdge(const Segment& ray, Reach reach, const Segment& edge);

/// A ray with the exact coordinates of itself and of the polygon that it is cast at.
struct ExactRay {
    explicit ExactRay(const Segment& near) : rounded(near) {}

    Segment rounded;
    std::optional<RealSegment> exactly; ///< None if neither has been rounded.
    ExactPlaces vertices;

    operator const Segment&() const { return rounded; }
};

std::optional<Rational> rayMeetsEdge(const ExactRay& ray, Reach reach, const Segment& edge);
ExactSegment exactSegment(const ExactRay& ray);
Location locateStart(const Polygon& polygon, const ExactRay& ray);
inline Location locateStart(const Polygon& polygon, const Segment& ray) {
    return locate(polygon, ray.from);
}

/// The unit normal of `edge` that faces the ray. None if the two are parallel.
std::optional<Vec2> normalFacing(const Segment& ray, const Segment& edge);

/// The first point of the true ray that is inside the polygon or on its boundary.
template <class Observer = NoObserver, class SegmentOrExactRay = Segment>
std::optional<RayHit> exactRayHit(const SegmentOrExactRay& ray, Reach reach, const Polygon& polygon,
                                  Observer&& observe = {}) {
    const Location start = locateStart(polygon, ray);
    observe(RayExactStep{std::nullopt, start, std::nullopt, false, std::nullopt});
    if (start == Location::Inside)
        return RayHit{0, exactSegment(ray).from, std::nullopt};

    std::optional<RayHit> hit;
    for (const Segment edge : polygon.edges()) {
        const std::optional<Rational> t = rayMeetsEdge(ray, reach, edge);
        const bool improves = t && (!hit || *t < hit->t);
        if (improves)
            hit = RayHit{*t, exactSegment(ray).at(*t), normalFacing(ray, edge)};
        else if (t && *t == hit->t && !hit->normal)
            hit->normal = normalFacing(ray, edge);

        if constexpr (isWatching<Observer>) {
            observe(RayExactStep{edge, start, t ? std::optional(t->toDouble()) : std::nullopt,
                                 improves, hit ? std::optional(hit->t.toDouble()) : std::nullopt});
        }
    }
    return hit;
}

} // namespace chalkline
