#pragma once

#include "core/physics/arc.h"
#include "core/physics/wall.h"

namespace chalkline {

/// When a ball whose centre follows the arc first hits the wall, on a side or an end, if it does
/// within `duration`.
///
/// A dip into the wall of less than half the tolerance is no hit. That is what lets a ball slide
/// along a wall, and over the joint to the next, without rounding making it bounce.
std::optional<double> timeOfImpact(const Arc& arc, double radius, const Wall& wall, double duration,
                                   double tolerance);

} // namespace chalkline
