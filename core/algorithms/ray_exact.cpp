#include "core/algorithms/ray_exact.h"

#include "core/geometry/vector_math.h"

namespace chalkline {

std::optional<Rational> rayMeetsEdge(const Segment& ray, Reach reach, const Segment& edge) {
    if (ray.from == ray.to)
        return isOnSegment(edge, ray.from) ? std::optional(Rational(0)) : std::nullopt;
    if (reach == Reach::Segment &&
        !Box::around(ray.from, ray.to).meets(Box::around(edge.from, edge.to)))
        return std::nullopt;
    const int sideOfFrom = orientation(ray.from, ray.to, edge.from);
    const int sideOfTo = orientation(ray.from, ray.to, edge.to);
    if (sideOfFrom * sideOfTo > 0)
        return std::nullopt;

    const ExactVec2 start = exact(ray.from);
    const ExactVec2 along = exact(ray.to) - start;
    const ExactVec2 a = exact(edge.from) - start;
    const ExactVec2 b = exact(edge.to) - start;
    Rational t;
    if (sideOfFrom == 0 && sideOfTo == 0) {
        // The edge lies on the ray's line, so the ray meets its nearer end or starts on it.
        const Rational atA = dot(a, along) / dot(along, along);
        const Rational atB = dot(b, along) / dot(along, along);
        if (atA.sign() * atB.sign() > 0)
            t = std::min(atA, atB);
    } else {
        t = cross(a, b - a) / cross(along, b - a);
    }
    if (t.sign() < 0 || (reach == Reach::Segment && t > 1))
        return std::nullopt;
    return t;
}

std::optional<Vec2> normalFacing(const Segment& ray, const Segment& edge) {
    const ExactVec2 along = exact(edge.to) - exact(edge.from);
    const int agreement = cross(along, exact(ray.to) - exact(ray.from)).sign();
    const auto normal = normalized(leftNormal(along, YAxis::Up) * -agreement);
    return normal ? std::optional(rounded(*normal)) : std::nullopt;
}

} // namespace chalkline
