#pragma once

#include "core/algorithms/location.h"
#include "core/geometry/polygon.h"

namespace chalkline {

/// Where p is by the polygon's own fill rule. For many points, see `Locator`.
Location locate(const Polygon& polygon, Vec2 p);

/// Whether p is in the painted part of the polygon or on its boundary.
inline bool covers(const Polygon& polygon, Vec2 p) {
    return locate(polygon, p) != Location::Outside;
}

} // namespace chalkline
