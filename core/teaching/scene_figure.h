#pragma once

#include "core/analysis/focus.h"
#include "core/teaching/notation.h"
#include "core/teaching/object_figure.h"

namespace chalkline {

/// What is drawn on request, for the objects in focus.
struct Annotations {
    bool normals = false;
    bool angle = false;
    bool sum = false;
    bool projection = false;

    bool operator==(const Annotations&) const = default;
};

/// The requested constructions, and the true hit of the ray in focus.
Figure annotationFigure(const Focus& focus, const Annotations& annotations,
                        const Notation& notation);

/// The wedge for the turn from a to b (neither zero) at a point, and its size as a label.
Figure angleFigure(Vec2 at, Vec2 a, Vec2 b, AngleUnit unit);

/// A dot where a ray hits, with the edge's normal. With a name, both are labelled.
Figure trueHitFigure(const RayHit& hit, const std::string& name = {});

/// Every visible object, with `annotations` in their layer.
Figure sceneFigure(const Surroundings& surroundings, const Figure& annotations = {});

} // namespace chalkline
