#pragma once

#include "core/algorithms/location.h"
#include "core/algorithms/observer.h"
#include "core/geometry/angle.h"
#include "core/geometry/polygon.h"

namespace chalkline {

struct WindingResult {
    Location location = Location::Outside;
    int number = 0; ///< Turns from +x towards +y. Means nothing on the boundary.

    bool operator==(const WindingResult&) const = default;
};

/// One edge has been walked.
struct WindingStep {
    Segment edge;
    bool holdsPoint;
    Angle turn;  ///< The signed angle that the edge spans, seen from the point.
    Angle total; ///< This edge included.
};

/// The signed angle from edge.from to edge.to, seen from p, which is not on the edge. Its size is
/// rounded, but its sign is exact.
Angle angleSpanned(const Segment& edge, Vec2 p);

/// Walks the outline and adds up the angle that each edge spans at p. Any whole turn is inside.
///
/// The running sum is rounded, so it is only shown. The answer counts the turns exactly, by noting
/// each time that the line of sight sweeps past +x, and which way.
template <class Observer = NoObserver, class Vec2OrProbe = Vec2>
WindingResult windingNumber(const Polygon& polygon, const Vec2OrProbe& p, Observer&& observe = {}) {
    int turns = 0;
    [[maybe_unused]] double degrees = 0;
    for (const Segment edge : polygon.edges()) {
        const EdgeMeeting meeting = meetRay(edge, p);
        const bool holdsPoint = meeting == EdgeMeeting::HoldsPoint;
        turns += turnsOf(meeting);
        if constexpr (isWatching<Observer>) {
            const Angle turn = holdsPoint ? Angle() : angleSpanned(edge, p);
            degrees += turn.degrees();
            observe(WindingStep{edge, holdsPoint, turn, Angle::fromDegrees(degrees)});
        }
        if (holdsPoint)
            return {Location::Boundary, turns};
    }
    return {turns != 0 ? Location::Inside : Location::Outside, turns};
}

} // namespace chalkline
