#include "core/algorithms/location.h"

#include "core/geometry/incidence.h"

namespace chalkline {

EdgeMeeting meetRay(const Segment& edge, const Probe& p) {
    if (!p.exactly)
        return meetRay(edge, p.at);
    const int from = levelOf(edge.from, p);
    const int to = levelOf(edge.to, p);
    if (from * to > 0)
        return EdgeMeeting::NotLevel;

    const int side = orientation(edge.from, edge.to, p);
    if (side == 0) {
        const auto [a, b] = p.vertices.of(edge);
        if (coincide(nearestOn({a, b - a, RealLine::Ends::Both}, *p.exactly), *p.exactly))
            return EdgeMeeting::HoldsPoint;
    }
    if (std::max(from, to) == 0)
        return from == to ? EdgeMeeting::Flat : EdgeMeeting::UpperEnd;
    if (from < to)
        return side > 0 ? EdgeMeeting::CrossesUp : EdgeMeeting::Behind;
    return side < 0 ? EdgeMeeting::CrossesDown : EdgeMeeting::Behind;
}

} // namespace chalkline
