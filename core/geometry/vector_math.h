#pragma once

#include "core/geometry/angle.h"
#include "core/geometry/real_vec2.h"

/// The vector operations that Chalkline teaches, exact wherever a Real can be. The inverse, sums,
/// differences and multiples are RealVec2's own operators; `exact` and `rounded` convert from and
/// to Vec2. What has no value, such as the direction of the zero vector, is an empty optional.
namespace chalkline {

Real dot(const RealVec2& a, const RealVec2& b);
Real cross(const RealVec2& a, const RealVec2& b);

Real magnitude(const RealVec2& v);

/// In [0°, 360°). Here and below, rounding never puts an angle on a multiple of 45°.
std::optional<Angle> direction(const RealVec2& v);

/// The turn from a to b, in (-180°, 180°].
std::optional<Angle> signedAngle(const RealVec2& a, const RealVec2& b);

/// The smallest angle between a and b, in [0°, 180°].
std::optional<Angle> angleBetween(const RealVec2& a, const RealVec2& b);

/// An angle's degrees, exact if the angle is.
Real degreesOf(Angle angle);

std::optional<RealVec2> normalized(const RealVec2& v);

/// The normals keep the vector's length. Left and right are as seen on the page.
RealVec2 leftNormal(const RealVec2& v, YAxis yAxis);
RealVec2 rightNormal(const RealVec2& v, YAxis yAxis);

RealVec2 rotated(const RealVec2& v, const Real& degrees);
RealVec2 polar(const Real& length, const Real& degrees);

/// The part of `v` that lies along `onto`.
std::optional<RealVec2> projection(const RealVec2& v, const RealVec2& onto);

/// `v` after bouncing off a wall with this normal, which may have any length but zero.
std::optional<RealVec2> reflection(const RealVec2& v, const RealVec2& normal);

} // namespace chalkline
