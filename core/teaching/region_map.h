#pragma once

#include "core/teaching/containment_text.h"
#include "core/teaching/object_figure.h"

namespace chalkline {

/// What to shade the plane by: one method's answer (the winding number by its value), or which
/// method is the odd one out, where one is.
enum class RegionMap { Off, Crossing, Winding, Convex, Disagreement };

RegionMap mapOf(ContainmentMethod method);

Figure regionFigure(RegionMap map, const ObjectPtr& polygon, const Box& view);

} // namespace chalkline
