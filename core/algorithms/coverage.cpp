#include "core/algorithms/coverage.h"

#include "core/algorithms/winding.h"

namespace chalkline {

Location locate(const Polygon& polygon, Vec2 p) {
    const WindingResult result = windingNumber(polygon, p);
    if (result.location == Location::Boundary)
        return Location::Boundary;
    return isFilled(polygon.fillRule, result.number) ? Location::Inside : Location::Outside;
}

} // namespace chalkline
