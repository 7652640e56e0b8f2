#pragma once

#include "core/numbers/result.h"
#include "core/scene/handles.h"
#include "core/scene/scene.h"

#include <optional>

/// Changes to shapes. Each returns a new shape, and keeps coordinates as clean decimals.
namespace chalkline {

/// a + b and a - b, by `decimalSum`.
Vec2 cleanSum(Vec2 a, Vec2 b);
Vec2 cleanDifference(Vec2 a, Vec2 b);

/// Where a handle is. For any other part, the point that the shape is placed by: a vector's tail,
/// a ray's start, or the polygon's vertex at the part's index.
Vec2 positionOf(const Shape& shape, Part part);

/// The point that a handle's length and direction are measured from: the other end of an arrow, or
/// the vertex before.
std::optional<Vec2> pivotOf(const Shape& shape, Part handle);

/// Moves one handle and leaves the others where they are.
Shape withHandleAt(Shape shape, Part handle, Vec2 position);

/// Moves the whole shape by `to` - `from`. A point of it that is at `from` lands exactly on `to`.
Shape moved(Shape shape, Vec2 from, Vec2 to);

/// A polygon or a wall mirrored in the x axis. Rings keep the sign of their area.
Shape upsideDown(Shape shape);

/// `moved` for several objects of a scene. A formula that leaves behind what it was attached to
/// comes loose. Any other derived object moves only with its inputs.
void moveTogether(Scene& scene, std::span<const ObjectId> ids, Vec2 from, Vec2 to);

/// Attaches a formula's arrow to the point or tip that its tail lies on, if there is one.
void attachWhereItLies(Scene& scene, ObjectId formula);

/// Splits an edge. The new vertex has the index after the edge's.
Polygon withVertexInserted(Polygon polygon, VertexIndex edge, Vec2 position);

/// Removes a vertex, or its whole ring if that is a triangle. The last ring is never removed.
Result<Polygon> withoutVertex(Polygon polygon, VertexIndex vertex);

/// Adds a ring that runs against the outline round it, so that both fill rules leave it empty.
/// Fails unless the ring lies in the painted part of the polygon.
Result<Polygon> withHole(Polygon polygon, Ring hole);

} // namespace chalkline
