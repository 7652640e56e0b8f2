#pragma once

#include "core/geometry/exact_vec2.h"
#include "core/numbers/real.h"

namespace chalkline {

/// A vector whose components may hold roots, or be rounded.
struct RealVec2 {
    RealVec2() = default;
    RealVec2(Real across, Real up) : x(std::move(across)), y(std::move(up)) {}
    RealVec2(const ExactVec2& v) : x(v.x), y(v.y) {}

    Real x;
    Real y;

    /// 5 at 20° has rounded components, but its length and direction are exact. Scaling and turning
    /// carry these along; anything else forgets them.
    std::optional<Real> knownLength;
    std::optional<Rational> knownDegrees;

    bool isExact() const { return x.isExact() && y.isExact(); }
    bool isZero() const { return x.isZero() && y.isZero(); }
    bool operator==(const RealVec2&) const = default;
};

Vec2 rounded(const RealVec2& v);

RealVec2 operator+(const RealVec2& a, const RealVec2& b);
RealVec2 operator-(const RealVec2& a, const RealVec2& b);
RealVec2 operator-(const RealVec2& a);
RealVec2 operator*(const RealVec2& a, const Real& k);
RealVec2 operator/(const RealVec2& a, const Real& k); ///< `k` must not be zero.

} // namespace chalkline
