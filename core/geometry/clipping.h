#pragma once

#include "core/geometry/box.h"
#include "core/geometry/segment.h"

#include <optional>
#include <vector>

/// Cutting shapes down to what lies in a box, in floating point.
namespace chalkline {

struct Interval {
    double low = 0;
    double high = 0;
};

/// The part of `range` in which start + t · along is in the box. The range may be infinite.
std::optional<Interval> spanInBox(Vec2 start, Vec2 along, Interval range, const Box& box);

/// An end that is in the box comes back unchanged.
std::optional<Segment> clipSegment(const Segment& segment, const Box& box);

/// The part of a closed ring on the side of the line through `origin` that `inward` points to.
std::vector<Vec2> clipRingToHalfPlane(const std::vector<Vec2>& ring, Vec2 origin, Vec2 inward);

/// A ring that winds round every point of the box as often as `ring` does.
std::vector<Vec2> clipRing(std::vector<Vec2> ring, const Box& box);

/// The corners of a box, as a ring of positive area.
std::vector<Vec2> cornersOf(const Box& box);

} // namespace chalkline
