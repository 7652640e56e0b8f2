#pragma once

#include "core/algorithms/convex.h"
#include "core/algorithms/crossing.h"
#include "core/algorithms/winding.h"

namespace chalkline {

/// What the three containment tests say about one point.
struct Containment {
    CrossingResult crossing;
    WindingResult winding;
    ConvexResult convex;
};

/// `convexity` is `convexityOf(polygon)`, which many points can share.
Containment analyseContainment(const Polygon& polygon, Convexity convexity, Vec2 p);

inline Containment analyseContainment(const Polygon& polygon, Vec2 p) {
    return analyseContainment(polygon, convexityOf(polygon), p);
}

struct Object;
/// By exact coordinates, where either object is derived.
Containment containmentOf(const Object& point, const Object& polygon);

} // namespace chalkline
