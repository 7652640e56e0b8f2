#pragma once

#include "core/scene/quantity.h"

/// A path is what a point can slide on: a line, a segment, a ray, a circle, a polygon or a chain.
namespace chalkline {

/// The value, if it is a whole number from 1 to `most`.
std::optional<std::size_t> countOf(const Real& value, std::size_t most);

/// t runs from 0 to 1 between a straight's two points, and by 1 along each side of an outline. On a
/// circle it is the angle in degrees. It stops at a path's ends.
TypedQuantity pointOnPath(const TypedQuantity& path, const Real& t);
/// The t of the path's nearest point to p, and how far that point moves as t grows by 1.
struct PlaceOnPath {
    double t = 0;
    double pace = 1;
};
PlaceOnPath placeOnPath(const TypedQuantity& path, Vec2 p);

/// The points that two paths share, in order along the first that is no circle; or why there are
/// none.
std::variant<std::vector<RealVec2>, Undefined> meetingPoints(const TypedQuantity& a,
                                                             const TypedQuantity& b);
/// One of those, counting from 1. Where a circle only touches, its two points are the same.
TypedQuantity meetingPoint(const TypedQuantity& a, const TypedQuantity& b, const Real& number);

} // namespace chalkline
