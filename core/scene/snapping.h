#pragma once

#include "core/scene/handles.h"
#include "core/scene/scene.h"

#include <functional>
#include <optional>

namespace chalkline {

struct SnapSettings {
    std::optional<double> gridStep = 1;
    bool toPoints = true;
    bool toLengthAndAngle = false; ///< Whole lengths and multiples of 5°, in place of the grid.

    bool operator==(const SnapSettings&) const = default;
};

struct SnapRequest {
    Vec2 position;
    double pixel = 0.01;       ///< The size of a screen pixel in the scene's units.
    std::optional<Vec2> pivot; ///< What length and angle are measured from.
    /// True for the handles that are being moved, which must not attract themselves.
    std::function<bool(ObjectId, Part)> isMoving;
};

enum class SnapTarget { Nothing, Grid, Point, LengthAndAngle };

struct Snap {
    Vec2 position;
    SnapTarget target = SnapTarget::Nothing;
};

/// Where a pointer at this position puts a handle. A nearby point wins, then length and angle,
/// then the grid. With none of them, the result is still a short decimal, good to a pixel.
Snap snap(const Scene& scene, const SnapSettings& settings, const SnapRequest& request);

/// The grid step at this zoom. Once a step is so wide that snapping to it would throw a handle
/// across the screen, tenths of it are used.
double usableStep(double step, double pixel);

} // namespace chalkline
