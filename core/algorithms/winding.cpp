#include "core/algorithms/winding.h"

namespace chalkline {

Angle angleSpanned(const Segment& edge, Vec2 p) {
    // Nearly every edge of a long outline spans next to nothing. There, four terms of the
    // arctangent's series are as exact as a double, and many times quicker.
    constexpr double smallTangent = 0.01;
    constexpr double clearOfUnderflow = 1e-200;
    const double along = dot(edge.from - p, edge.to - p);
    if (const double across = std::abs(cross(edge.from - p, edge.to - p));
        along > clearOfUnderflow && across < smallTangent * along) {
        const double t = across / along;
        const double series = t * (1 - t * t * (1.0 / 3 - t * t * (1.0 / 5 - t * t * (1.0 / 7))));
        return Angle::fromRadians(series * orientation(edge.from, edge.to, p));
    }

    // Scaling the two lines of sight to about 1 keeps their products from underflowing.
    const auto sightOf = [p](Vec2 end) {
        const Vec2 sight = end - p;
        return sight / std::max(std::abs(sight.x), std::abs(sight.y));
    };
    const Vec2 a = sightOf(edge.from);
    const Vec2 b = sightOf(edge.to);
    const double size = std::atan2(std::abs(cross(a, b)), dot(a, b));
    return Angle::fromRadians(size * orientation(edge.from, edge.to, p));
}

} // namespace chalkline
