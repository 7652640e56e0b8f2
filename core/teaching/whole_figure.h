#pragma once

#include "core/teaching/constructions.h"
#include "core/teaching/object_figure.h"

namespace chalkline {

/// The wedge for the turn from a to b (neither zero) at a point, and its size as a label.
Figure angleFigure(Vec2 at, const RealVec2& a, const RealVec2& b, const Notation& notation);

/// A dot where a ray hits, with the edge's normal. With a name, both are labelled.
Figure trueHitFigure(const RayHit& hit, const std::string& name = {});

/// Every visible object, with `annotations` in their layer.
Figure sceneFigure(const Surroundings& surroundings, const Figure& annotations = {});

/// The same for choosing a view. The arrow of a fast ball is cut short, or it would dwarf the rest.
Figure framingFigure(const Scene& scene, const Figure& annotations = {},
                     std::optional<CellMethod> shadedCells = {});

} // namespace chalkline
