#pragma once

#include "core/scene/snapping.h"
#include "core/teaching/region_map.h"
#include "core/teaching/scene_figure.h"

namespace chalkline {

/// How the user likes to see and edit scenes. Never saved in a scene.
struct ViewOptions {
    SnapSettings snap;
    AngleUnit angleUnit = AngleUnit::Degrees;
    VectorForm vectorForm = VectorForm::Pair;
    int decimals = usualDecimals;
    bool hasSignedDirections = false;
    Annotations annotations{.angle = true, .sum = true};
    std::optional<CellMethod> shadedCells = CellMethod::Bresenham;

    RegionMap regionMap = RegionMap::Off;
    bool animatesSteps = true;
    ThemeId theme = ThemeId::Light;

    bool operator==(const ViewOptions&) const = default;
};

} // namespace chalkline
