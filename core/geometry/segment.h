#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>

namespace chalkline {

/// Both ends belong to it, and they may be the same point.
struct Segment {
    Vec2 from;
    Vec2 to;

    constexpr bool operator==(const Segment&) const = default;
};

/// The point of the segment that is nearest to p, in floating point.
inline Vec2 closestPoint(const Segment& segment, Vec2 p) {
    const Vec2 along = segment.to - segment.from;
    const double squared = dot(along, along);
    if (squared == 0)
        return segment.from;
    return segment.from + along * std::clamp(dot(p - segment.from, along) / squared, 0.0, 1.0);
}

} // namespace chalkline
