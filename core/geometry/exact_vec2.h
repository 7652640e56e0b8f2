#pragma once

#include "core/geometry/segment.h"
#include "core/numbers/rational.h"

namespace chalkline {

/// A vector on which arithmetic never rounds.
struct ExactVec2 {
    Rational x;
    Rational y;

    bool operator==(const ExactVec2&) const = default;
    bool isZero() const { return x.isZero() && y.isZero(); }
};

struct ExactSegment {
    ExactVec2 from;
    ExactVec2 to;

    /// The point at parameter t: `from` at 0 and `to` at 1.
    ExactVec2 at(const Rational& t) const;
};

/// The decimals that the coordinates stand for.
ExactVec2 exact(Vec2 v);
ExactSegment exactSegment(const Segment& segment);

Vec2 rounded(const ExactVec2& v);

ExactVec2 operator+(const ExactVec2& a, const ExactVec2& b);
ExactVec2 operator-(const ExactVec2& a, const ExactVec2& b);
ExactVec2 operator-(const ExactVec2& a);
ExactVec2 operator*(const ExactVec2& a, const Rational& k);
ExactVec2 operator/(const ExactVec2& a, const Rational& k);
Rational dot(const ExactVec2& a, const ExactVec2& b);
Rational cross(const ExactVec2& a, const ExactVec2& b);

} // namespace chalkline
