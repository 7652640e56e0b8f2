#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>
#include <limits>

namespace chalkline {

/// An upright rectangle, edges included. It starts empty.
struct Box {
    static constexpr double far = std::numeric_limits<double>::infinity();

    Vec2 min{far, far};
    Vec2 max{-far, -far};

    /// The box with these opposite corners, in either order.
    static constexpr Box around(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr bool operator==(const Box&) const = default;
    constexpr bool isEmpty() const { return min.x > max.x || min.y > max.y; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }

    constexpr bool contains(Vec2 p) const {
        return min.x <= p.x && p.x <= max.x && min.y <= p.y && p.y <= max.y;
    }
    constexpr bool contains(const Box& other) const {
        return contains(other.min) && contains(other.max);
    }
    constexpr bool meets(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }

    constexpr Box grown(double margin) const {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    constexpr void include(const Box& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }
    constexpr void include(Vec2 p) { include(Box{p, p}); }
};

} // namespace chalkline
