#pragma once

#include "core/geometry/exact_places.h"
#include "core/geometry/predicates.h"

namespace chalkline {

/// Where a point is, according to a containment test.
enum class Location { Outside, Boundary, Inside };

/// How an edge stands to the ray from a point towards +x. Lower means smaller y.
enum class EdgeMeeting {
    NotLevel,  ///< Wholly above or below the ray.
    Flat,      ///< Along the ray's line, so it cannot be crossed.
    UpperEnd,  ///< Reaches the ray's line only with its upper end, which it does not own.
    Behind,    ///< Level with the point, but on its -x side.
    CrossesUp, ///< Crosses the ray towards +y.
    CrossesDown,
    HoldsPoint,
};

/// An edge owns its lower end only. So a vertex on the ray counts once where the outline passes
/// through, and twice or not at all where it only touches.
inline EdgeMeeting meetRay(const Segment& edge, Vec2 p) {
    const double low = std::min(edge.from.y, edge.to.y);
    const double high = std::max(edge.from.y, edge.to.y);
    if (p.y < low || p.y > high)
        return EdgeMeeting::NotLevel;
    if (isOnSegment(edge, p))
        return EdgeMeeting::HoldsPoint;
    if (p.y == high)
        return low == high ? EdgeMeeting::Flat : EdgeMeeting::UpperEnd;

    const int side = orientation(edge.from, edge.to, p);
    if (edge.from.y < edge.to.y)
        return side > 0 ? EdgeMeeting::CrossesUp : EdgeMeeting::Behind;
    return side < 0 ? EdgeMeeting::CrossesDown : EdgeMeeting::Behind;
}

/// The same by exact coordinates, for an edge of the probe's polygon.
EdgeMeeting meetRay(const Segment& edge, const Probe& p);

/// What the meeting adds to the winding number.
constexpr int turnsOf(EdgeMeeting meeting) {
    if (meeting == EdgeMeeting::CrossesUp)
        return 1;
    return meeting == EdgeMeeting::CrossesDown ? -1 : 0;
}

} // namespace chalkline
