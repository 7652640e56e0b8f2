#pragma once

#include "core/algorithms/location.h"
#include "core/algorithms/observer.h"
#include "core/geometry/polygon.h"

namespace chalkline {

struct CrossingResult {
    Location location = Location::Outside;
    int count = 0; ///< Means nothing on the boundary.

    bool operator==(const CrossingResult&) const = default;
};

/// One edge has been tested.
struct CrossingStep {
    Segment edge;
    EdgeMeeting meeting;
    int count; ///< This edge included.
};

/// Casts a ray from p towards +x and counts the edges that it crosses. Odd is inside.
template <class Observer = NoObserver, class Vec2OrProbe = Vec2>
CrossingResult crossingNumber(const Polygon& polygon, const Vec2OrProbe& p,
                              Observer&& observe = {}) {
    int count = 0;
    for (const Segment edge : polygon.edges()) {
        const EdgeMeeting meeting = meetRay(edge, p);
        if (turnsOf(meeting) != 0)
            ++count;
        observe(CrossingStep{edge, meeting, count});
        if (meeting == EdgeMeeting::HoldsPoint)
            return {Location::Boundary, count};
    }
    return {count % 2 == 1 ? Location::Inside : Location::Outside, count};
}

} // namespace chalkline
