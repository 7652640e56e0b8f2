#pragma once

#include "core/scene/scene.h"

namespace chalkline {

/// The Deflection levels in resources/levels, from the easiest.
const std::vector<Scene>& builtInLevels();

/// Which of them this scene is, apart from the player's walls.
std::optional<std::size_t> levelNumberOf(const Scene& scene);

} // namespace chalkline
