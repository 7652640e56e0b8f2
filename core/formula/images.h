#pragma once

#include "core/scene/quantity.h"

namespace chalkline {

/// Takes p to linear × p + shift.
struct PlaneMap {
    RealMatrix linear;
    RealVec2 shift;
};

/// Where the map takes a point or a path. A vector has no place, so it is not shifted.
TypedQuantity imageOf(TypedQuantity quantity, const PlaneMap& map);

TypedQuantity inverseOrUndefined(const RealMatrix& m);

} // namespace chalkline
