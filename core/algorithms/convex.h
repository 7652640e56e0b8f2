#pragma once

#include "core/algorithms/location.h"
#include "core/algorithms/observer.h"
#include "core/geometry/convexity.h"

namespace chalkline {

/// The side test's verdict, with whether it can be trusted.
struct ConvexResult {
    Location location = Location::Outside;
    Convexity convexity = Convexity::Convex;

    bool applies() const { return convexity == Convexity::Convex; }
    bool operator==(const ConvexResult&) const = default;
};

/// One edge has been tested. The counts include it.
struct ConvexStep {
    Segment edge;
    int side; ///< As `orientation` gives it; 0 also for an edge of no length, which is skipped.
    int positive;
    int negative;
};

/// Tests which side of each edge p is on, for either vertex order. Right only for convex polygons.
template <class Observer = NoObserver, class Vec2OrProbe = Vec2>
Location convexSideTest(const Polygon& polygon, const Vec2OrProbe& p, Observer&& observe = {}) {
    int positive = 0;
    int negative = 0;
    bool onLine = false;
    for (const Segment edge : polygon.edges()) {
        const int side = orientation(edge.from, edge.to, p);
        if (side > 0)
            ++positive;
        else if (side < 0)
            ++negative;
        else if (edge.from != edge.to)
            onLine = true;
        observe(ConvexStep{edge, side, positive, negative});
        if (positive > 0 && negative > 0)
            return Location::Outside;
    }
    return onLine ? Location::Boundary : Location::Inside;
}

} // namespace chalkline
