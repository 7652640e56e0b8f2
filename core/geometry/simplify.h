#pragma once

#include "core/geometry/vec2.h"

#include <vector>

namespace chalkline {

/// Fewer points whose line stays within `tolerance` of every given one, with both ends kept. This
/// is the method of Ramer, Douglas and Peucker.
std::vector<Vec2> simplified(const std::vector<Vec2>& points, double tolerance);

/// The same line to the eye, if `gap` is under a pixel, in one pass. Points nearer together than
/// that are merged, and of a zigzag within a strip that narrow only the furthest reaches are kept.
std::vector<Vec2> withoutDetail(const std::vector<Vec2>& points, double gap);
} // namespace chalkline
