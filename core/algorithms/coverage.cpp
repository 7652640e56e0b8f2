#include "core/algorithms/coverage.h"

namespace chalkline {

namespace {

/// `meetRay` on rationals, without telling apart the ways to miss.
EdgeMeeting meetRay(const Segment& edge, const ExactVec2& p) {
    const ExactVec2 a = exact(edge.from) - p;
    const ExactVec2 b = exact(edge.to) - p;
    const int side = cross(a, b).sign();
    if (side == 0 && dot(a, b).sign() <= 0)
        return EdgeMeeting::HoldsPoint;
    if (a.y.sign() <= 0 && b.y.sign() > 0 && side > 0)
        return EdgeMeeting::CrossesUp;
    if (b.y.sign() <= 0 && a.y.sign() > 0 && side < 0)
        return EdgeMeeting::CrossesDown;
    return EdgeMeeting::NotLevel;
}

template <class EdgeRange, class Probe>
Location locateAmong(const EdgeRange& edges, FillRule rule, const Probe& p) {
    int turns = 0;
    for (const Segment edge : edges) {
        const EdgeMeeting meeting = meetRay(edge, p);
        if (meeting == EdgeMeeting::HoldsPoint)
            return Location::Boundary;
        turns += turnsOf(meeting);
    }
    return isFilled(rule, turns) ? Location::Inside : Location::Outside;
}

} // namespace

Location locate(const Polygon& polygon, Vec2 p) {
    return locateAmong(polygon.edges(), polygon.fillRule, p);
}

Location Locator::locate(Vec2 p) const {
    return locateAmong(m_bands.near(p.y), m_fillRule, p);
}

Location Locator::locate(const ExactVec2& p) const {
    const Vec2 nearest = rounded(p);
    if (exact(nearest) == p)
        return locate(nearest);
    return locateAmong(m_bands.near(nearest.y), m_fillRule, p);
}

} // namespace chalkline
