#pragma once

#include "core/scene/scene.h"

#include <map>

/// Keeps objects that lie on each other apart on the page. Drawing and picking both ask here.
namespace chalkline {

/// For each arrow that another would hide, how many pixels to its left, with y up, it is drawn.
/// The longest on a line stays where it is. Among hundreds of arrows, all do.
std::map<ObjectId, double> arrowShifts(const Scene& scene);

/// The radius in pixels of an angle's arc. It is wider for each earlier one that it overlaps.
double arcRadiusOf(const Object& angle, const Scene& scene);

} // namespace chalkline
