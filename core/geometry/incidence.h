#pragma once

#include "core/geometry/real_shapes.h"

#include <optional>
#include <vector>

/// How points, lines and circles stand to each other. Every decision is exact while the
/// coordinates are, and otherwise allows for their rounding, as `signAtScale` does.
namespace chalkline {

/// A quarter turn from +x towards +y.
RealVec2 perpendicularTo(const RealVec2& v);
/// The sign of the cross product.
int turnSign(const RealVec2& a, const RealVec2& b);
bool arePerpendicular(const RealVec2& a, const RealVec2& b);
bool coincide(const RealVec2& a, const RealVec2& b);
/// 1 if p is left of a→b with y up, -1 if right, and 0 if the three are in line.
int sideOf(const RealVec2& a, const RealVec2& b, const RealVec2& p);

/// The t at which the line comes nearest to p, whatever its ends. It must have a direction.
Real parameterOf(const RealLine& line, const RealVec2& p);
/// Whether t is between the line's ends, which count.
bool reaches(const RealLine& line, const Real& t);
/// The nearest point between the ends.
RealVec2 nearestOn(const RealLine& line, const RealVec2& p);
Real distanceBetween(const RealLine& line, const RealVec2& p);
Real distanceBetween(const RealLine& a, const RealLine& b);

/// None if the three are in line.
std::optional<RealCircle> circleThrough(const RealVec2& a, const RealVec2& b, const RealVec2& c);
RealCircle circleAbout(const RealVec2& centre, const RealVec2& through);

/// The points that two paths share, or why they share none or too many.
struct Meeting {
    enum class Case { Points, Touch, Parallel, Same, Apart, BeyondEnds };

    Case kind = Case::Points;
    std::vector<RealVec2> points; ///< One or two, for the first two cases.
};

Meeting meetingOf(const RealLine& a, const RealLine& b);
/// The points are in order along the line.
Meeting meetingOf(const RealLine& line, const RealCircle& circle);
/// The first point is towards +y when a's centre looks along +x at b's.
Meeting meetingOf(const RealCircle& a, const RealCircle& b);

/// Positive if the ring runs from +x towards +y.
Real signedAreaOf(const std::vector<RealVec2>& ring);

} // namespace chalkline
