#pragma once

#include "core/geometry/polygon.h"

namespace chalkline {

class ExactPlaces;

/// Whether a polygon is convex, and if not, why.
enum class Convexity { Convex, Concave, SelfCrossing, Flat, SeveralRings };

/// Exact, for either vertex order. Repeated and collinear vertices do not spoil convexity.
/// A ring of over 500 vertices that turns both ways is called concave without a search for
/// crossings.
Convexity convexityOf(const Polygon& polygon);
Convexity convexityOf(const Polygon& polygon, const ExactPlaces& vertices);

} // namespace chalkline
