#pragma once

#include "core/drawing/layout.h"

/// Polygons of any size, at a cost that depends on what can be seen of them.
namespace chalkline {

/// The rings on the page, less those that are off it and vertices that would not show.
std::vector<Ring> ringsOnPage(const Polygon& polygon, const Sheet& sheet);

void addRegion(Picture& picture, const mark::Region& region, const Sheet& sheet);

/// The vertices in view, or none if handles on them would crowd each other.
std::vector<Vec2> verticesWithRoom(const Polygon& polygon, const Sheet& sheet);

} // namespace chalkline
