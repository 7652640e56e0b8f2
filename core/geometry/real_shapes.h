#pragma once

#include "core/geometry/polygon.h"
#include "core/geometry/real_vec2.h"

#include <vector>

/// Shapes whose coordinates are exact wherever a `Real` can be.
namespace chalkline {

struct RealPoint {
    RealVec2 at;

    bool operator==(const RealPoint&) const = default;
};

struct RealSegment {
    RealVec2 from;
    RealVec2 to;

    bool operator==(const RealSegment&) const = default;
};

struct RealRay {
    RealVec2 from;
    RealVec2 to;
    bool endless = true;

    bool operator==(const RealRay&) const = default;
};

/// The points through + t × direction. Only a straight made from a segment or a ray has ends, and
/// only that may have a direction of zero.
struct RealLine {
    enum class Ends { None, Start, Both }; ///< The start is at t = 0, and the other end at 1.

    RealVec2 through;
    RealVec2 direction;
    Ends ends = Ends::None;

    RealVec2 at(const Real& t) const { return through + direction * t; }
    bool operator==(const RealLine&) const = default;
};

/// The square of the radius is kept too, since it is often exact when the radius is not.
struct RealCircle {
    RealVec2 centre;
    Real radius;
    Real radiusSquared;

    bool operator==(const RealCircle&) const = default;
};

struct RealPolygon {
    std::vector<std::vector<RealVec2>> rings; ///< At least one, each of three vertices or more.
    FillRule fillRule = FillRule::EvenOdd;

    bool operator==(const RealPolygon&) const = default;
};

struct RealChain {
    std::vector<RealVec2> points; ///< At least two.

    bool operator==(const RealChain&) const = default;
};

} // namespace chalkline
