#include "core/algorithms/winding.h"

namespace chalkline {

Angle angleSpanned(const Segment& edge, Vec2 p) {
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
