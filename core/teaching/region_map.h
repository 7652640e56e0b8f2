#pragma once

#include "core/teaching/containment_text.h"
#include "core/teaching/object_figure.h"

namespace chalkline {

/// What to shade the plane by: one method's answer (the winding number by its value), or which
/// method is the odd one out, where one is.
enum class RegionMap { Off, Crossing, Winding, Convex, Disagreement };

RegionMap mapOf(ContainmentMethod method);
/// The map of the algorithm with this id, if it has one.
std::optional<RegionMap> mapOfAlgorithm(std::string_view id);

Figure regionFigure(RegionMap map, const ObjectPtr& polygon, const Box& view);

} // namespace chalkline
