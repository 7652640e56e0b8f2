#include "core/algorithms/ray_exact.h"

#include "core/algorithms/winding.h"
#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"

namespace chalkline {

namespace {

/// The ray has some length, and the edge reaches its line.
std::optional<Rational> timeAtEdge(const ExactSegment& ray, Reach reach, const ExactSegment& edge) {
    const ExactVec2 along = ray.to - ray.from;
    const ExactVec2 a = edge.from - ray.from;
    const ExactVec2 b = edge.to - ray.from;
    Rational t;
    if (const Rational turn = cross(along, b - a); turn.isZero()) {
        // The edge lies on the ray's line, so the ray meets its nearer end or starts on it.
        const Rational atA = dot(a, along) / dot(along, along);
        const Rational atB = dot(b, along) / dot(along, along);
        if (atA.sign() * atB.sign() > 0)
            t = std::min(atA, atB);
    } else {
        t = cross(a, b - a) / turn;
    }
    if (t.sign() < 0 || (reach == Reach::Segment && t > 1))
        return std::nullopt;
    return t;
}

Probe startOf(const ExactRay& ray) {
    Probe start(ray.rounded.from);
    if (ray.exactly)
        start.exactly = ray.exactly->from;
    start.vertices = ray.vertices;
    return start;
}

} // namespace

std::optional<Rational> rayMeetsEdge(const Segment& ray, Reach reach, const Segment& edge) {
    if (ray.from == ray.to)
        return isOnSegment(edge, ray.from) ? std::optional(Rational(0)) : std::nullopt;
    if (reach == Reach::Segment &&
        !Box::around(ray.from, ray.to).meets(Box::around(edge.from, edge.to)))
        return std::nullopt;
    if (orientation(ray.from, ray.to, edge.from) * orientation(ray.from, ray.to, edge.to) > 0)
        return std::nullopt;
    return timeAtEdge(exactSegment(ray), reach, exactSegment(edge));
}

std::optional<Rational> rayMeetsEdge(const ExactRay& ray, Reach reach, const Segment& edge) {
    if (!ray.exactly)
        return rayMeetsEdge(ray.rounded, reach, edge);
    if (meetRay(edge, startOf(ray)) == EdgeMeeting::HoldsPoint)
        return 0;
    const auto& [from, to] = ray.rounded;
    if (from == to || (isClearTurn(from, to, edge.from) && isClearTurn(from, to, edge.to) &&
                       orientation(from, to, edge.from) == orientation(from, to, edge.to)))
        return std::nullopt;
    const auto [line, side] = inFractions(*ray.exactly, ray.vertices.of(edge));
    const ExactVec2 along = line.to - line.from;
    if (along.isZero() ||
        cross(along, side.from - line.from).sign() * cross(along, side.to - line.from).sign() > 0)
        return std::nullopt;
    return timeAtEdge(line, reach, side);
}

ExactSegment exactSegment(const ExactRay& ray) {
    if (!ray.exactly)
        return exactSegment(ray.rounded);
    return {nearestFractions(ray.exactly->from), nearestFractions(ray.exactly->to)};
}

Location locateStart(const Polygon& polygon, const ExactRay& ray) {
    if (!ray.exactly)
        return locateStart(polygon, ray.rounded);
    const WindingResult result = windingNumber(polygon, startOf(ray));
    if (result.location == Location::Boundary)
        return Location::Boundary;
    return isFilled(polygon.fillRule, result.number) ? Location::Inside : Location::Outside;
}

std::optional<Vec2> normalFacing(const Segment& ray, const Segment& edge) {
    const ExactVec2 along = exact(edge.to) - exact(edge.from);
    const int agreement = cross(along, exact(ray.to) - exact(ray.from)).sign();
    const auto normal = normalized(leftNormal(along, YAxis::Up) * -agreement);
    return normal ? std::optional(rounded(*normal)) : std::nullopt;
}

} // namespace chalkline
