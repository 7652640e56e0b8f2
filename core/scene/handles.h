#pragma once

#include "core/scene/object.h"

namespace chalkline {

/// A part of a shape that can be grabbed.
struct Part {
    enum class Role {
        Body,
        Start, ///< A vector's tail, a ray's start, or a point itself.
        End,
        Vertex,
        Edge,
        Joint, ///< Any point of a chain.
    };

    Role role = Role::Body;
    VertexIndex index; ///< For a vertex, an edge or a joint.

    /// A handle is a part that can be moved by itself.
    bool isHandle() const { return role != Role::Body && role != Role::Edge; }
    bool operator==(const Part&) const = default;
};

/// Calls visit(part, position) for each handle of a shape. Text and numbers have none. A formula's
/// ends can be grabbed and snapped to, but move only together.
template <class Visit>
void forEachHandle(const Shape& shape, Visit&& visit) {
    if (const auto vector = arrowOf(shape)) {
        visit(Part{Part::Role::Start}, vector->tail);
        visit(Part{Part::Role::End}, vector->tip());
    } else if (const auto* ray = std::get_if<Ray>(&shape)) {
        visit(Part{Part::Role::Start}, ray->from);
        visit(Part{Part::Role::End}, ray->to);
    } else if (const auto* segment = std::get_if<Segment>(&shape)) {
        visit(Part{Part::Role::Start}, segment->from);
        visit(Part{Part::Role::End}, segment->to);
    } else if (const auto* chain = std::get_if<Chain>(&shape)) {
        for (std::size_t i = 0; i < chain->points.size(); ++i)
            visit(Part{Part::Role::Joint, {0, i}}, chain->points[i]);
    } else if (const auto* ball = std::get_if<Ball>(&shape)) {
        visit(Part{Part::Role::Start}, ball->at);
        visit(Part{Part::Role::End}, aimOf(*ball));
    } else if (const auto* goal = std::get_if<Goal>(&shape)) {
        visit(Part{Part::Role::Start}, goal->at);
    } else if (const auto* point = std::get_if<Point>(&shape)) {
        visit(Part{Part::Role::Start}, point->at);
    } else if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        for (std::size_t r = 0; r < polygon->rings.size(); ++r)
            for (std::size_t v = 0; v < polygon->rings[r].size(); ++v)
                visit(Part{Part::Role::Vertex, {r, v}}, polygon->rings[r][v]);
    }
}

} // namespace chalkline
