#pragma once

#include "core/geometry/segment.h"
#include "core/physics/ball.h"

namespace chalkline {

/// A straight wall with two sides and no thickness. Its ends may be the same point.
struct Wall {
    Wall() = default;
    Wall(const Segment& ends, Surface made, std::uint32_t partOf = 0);

    Segment segment;
    Surface surface;
    std::uint32_t owner = 0; ///< The caller's number for what the wall is part of.
    bool isEdge = false;     ///< Of a solid.
    double span = 0;         ///< Its length.
    Vec2 along{1, 0};        ///< A unit vector, from its start towards its end.

    /// One of its two unit normals.
    Vec2 normal() const { return quarterTurn(along); }
    /// How far along the wall's line p is, from the start.
    double progressOf(Vec2 p) const { return dot(p - segment.from, along); }
    /// How far p is from the wall's line: positive on the side of `normal`.
    double heightOf(Vec2 p) const { return dot(p - segment.from, normal()); }
    Box bounds() const { return Box::around(segment.from, segment.to); }
};

/// The part of a wall that is closest to a point.
enum class WallPart { Start, Side, End };

/// How a ball stands to one wall, whether or not they touch.
struct Contact {
    const Wall* wall = nullptr;
    WallPart part = WallPart::Side;
    Vec2 point;     ///< The closest point of the wall.
    Vec2 normal;    ///< A unit vector, from there towards the ball's centre.
    double gap = 0; ///< From there to the ball's rim. Negative if they overlap.
};

Contact contactWith(const Wall& wall, Vec2 centre, double radius);

/// Whether a straight move takes a point from one side of the wall to the other.
bool passesThrough(const Segment& move, const Wall& wall);

} // namespace chalkline
