#pragma once

#include "core/geometry/angle.h"
#include "core/geometry/exact_vec2.h"

#include <optional>

/// The vector operations that Chalkline teaches, on exact numbers. Sums, differences, multiples,
/// dot and cross products are ExactVec2's own operators; `exact` and `rounded` convert from and to
/// Vec2. What has no value, such as the direction of the zero vector, is an empty optional.
namespace chalkline {

double magnitude(const ExactVec2& v);

/// In [0°, 360°). Here and below, the result is a multiple of 45° only if the true angle is.
std::optional<Angle> direction(const ExactVec2& v);

/// The turn from a to b, in (-180°, 180°].
std::optional<Angle> signedAngle(const ExactVec2& a, const ExactVec2& b);

/// The smallest angle between a and b, in [0°, 180°].
std::optional<Angle> angleBetween(const ExactVec2& a, const ExactVec2& b);

std::optional<Vec2> normalized(const ExactVec2& v);

/// The normals keep the vector's length. Left and right are as seen on the page.
ExactVec2 leftNormal(const ExactVec2& v, YAxis yAxis);
ExactVec2 rightNormal(const ExactVec2& v, YAxis yAxis);

/// Exact for quarter turns.
Vec2 rotated(const ExactVec2& v, Angle angle);

/// The part of `v` that lies along `onto`.
std::optional<ExactVec2> projection(const ExactVec2& v, const ExactVec2& onto);

/// `v` after bouncing off a wall with this normal, which may have any length but zero.
std::optional<ExactVec2> reflection(const ExactVec2& v, const ExactVec2& normal);

} // namespace chalkline
