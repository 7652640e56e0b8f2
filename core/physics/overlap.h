#pragma once

#include "core/physics/world.h"

/// Getting a ball out of walls that it was put on, or that were put on it.
namespace chalkline {

/// The ball moved until it overlaps nothing, on the side of each wall that its centre is on, and
/// out of any solid. Where there is no room for it, it comes back as small as it has to be.
Ball freed(Ball ball, const World& world);

/// Where a ball belongs after walls have been moved: one that has swept over its centre takes it
/// along, so that it stays on its own side.
Vec2 keptOnItsSide(const Ball& ball, const World& before, const World& after);

} // namespace chalkline
