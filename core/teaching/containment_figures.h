#pragma once

#include "core/teaching/containment_text.h"
#include "core/teaching/object_figure.h"

/// The small pictures that show the containment tests side by side.
namespace chalkline {

/// The polygon painted as the method sees it, with the ray, the spiral or the accepted region.
Figure containmentCardFigure(ContainmentMethod method, const ObjectPtr& point,
                             const ObjectPtr& polygon);

/// A box round the polygon, with room round the point for its ray and its spiral.
Box containmentFrame(const Polygon& polygon, Vec2 p);

/// Where the convex side test says inside: the points on one side of every edge.
Ring regionOnOneSide(const Polygon& polygon, const Box& within);

/// Where an edge that is not flat is level with p.
Vec2 levelPoint(const Segment& edge, Vec2 p);

} // namespace chalkline
