#pragma once

#include "core/geometry/vec2.h"

#include <vector>

namespace chalkline {

/// Fewer points whose line stays within `tolerance` of every given one, with both ends kept. This
/// is the method of Ramer, Douglas and Peucker.
std::vector<Vec2> simplified(const std::vector<Vec2>& points, double tolerance);

} // namespace chalkline
