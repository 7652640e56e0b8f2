#pragma once

#include "core/geometry/exact_vec2.h"

/// Where two segments meet, in exact arithmetic. Ends are part of a segment. Each method returns
/// its working along with its answer, so the lesson shows the very numbers that decided.
namespace chalkline {

struct Intersection {
    enum class Kind { None, Point, Overlap };

    Kind kind = Kind::None;
    ExactSegment shared; ///< What the two have in common. For a point, both ends are that point.

    bool operator==(const Intersection& other) const {
        return kind == other.kind && shared.from == other.shared.from &&
               shared.to == other.shared.to;
    }
};

/// How the lines through two segments stand to each other.
enum class Lines { Cross, Parallel, Same, Undefined }; ///< A segment of no length has no line.

/// y = slope · x + offset or, with no slope, x = offset.
struct LineEquation {
    std::optional<Rational> slope;
    Rational offset;
};

struct SlopeWorking {
    LineEquation first;
    LineEquation second;
    Lines lines = Lines::Undefined;
    ExactVec2 crossing; ///< Of the lines, if they cross.
    bool isOnFirst = false;
    bool isOnSecond = false;
    Intersection result;
};

/// The first segment is p + t·d and the second q + u·e, with t and u from 0 to 1.
struct ParametricWorking {
    ExactVec2 d;
    ExactVec2 e;
    Rational denominator; ///< d × e
    Rational tNumerator;  ///< (q - p) × e
    Rational uNumerator;  ///< (q - p) × d
    Lines lines = Lines::Undefined;
    Rational t; ///< These three hold if the lines cross.
    Rational u;
    ExactVec2 crossing;
    Intersection result;
};

/// Solves y = mx + b for both by substitution. Vertical lines are a case of their own.
SlopeWorking slopeIntercept(const Segment& a, const Segment& b);

/// Finds how far along each segment the lines cross, from cross products.
ParametricWorking parametric(const Segment& a, const Segment& b);

/// The same two, for ends that need not be decimals.
using ExactSegments = std::pair<ExactSegment, ExactSegment>;
SlopeWorking slopeInterceptOf(const ExactSegments& segments);
ParametricWorking parametricOf(const ExactSegments& segments);

constexpr std::int64_t standInForVertical = 99'999'999;

/// A pitfall, worked in floating point as programs have it. A vertical line gets a huge slope. The
/// point must lie strictly between the ends in x on both segments or in y on both, after the start
/// of the first alone has been nudged by 0.00001 if it is vertical or horizontal. So a vertical
/// segment meets a horizontal one, but the same two in the other order are missed.
SlopeWorking hugeSlope(const Segment& a, const Segment& b);

} // namespace chalkline
