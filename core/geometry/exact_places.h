#pragma once

#include "core/geometry/exact_vec2.h"
#include "core/geometry/real_shapes.h"

#include <map>
#include <memory>

/// A derived shape is rounded for drawing, and the algorithms walk that rounded shape. Where a
/// decision is close, these give them the exact coordinates that it stands for.
namespace chalkline {

/// Whether the turn is so far from straight that no rounding of the three could have made it.
bool isClearTurn(Vec2 a, Vec2 b, Vec2 c);

/// The exact vertices of a polygon, found by their rounded places.
class ExactPlaces {
public:
    /// Every vertex is just what its decimals say.
    ExactPlaces() = default;
    explicit ExactPlaces(const RealPolygon& polygon);

    bool isPlain() const { return !m_places; }
    RealVec2 of(Vec2 vertex) const;
    RealSegment of(const Segment& edge) const { return {of(edge.from), of(edge.to)}; }
    /// `orientation`, of three vertices.
    int turnAt(Vec2 a, Vec2 b, Vec2 c) const;

private:
    std::shared_ptr<const std::map<std::pair<double, double>, RealVec2>> m_places;
};

/// A point that is tested against a polygon.
struct Probe {
    explicit Probe(Vec2 place) : at(place) {}

    Vec2 at;
    std::optional<RealVec2> exactly; ///< None if neither it nor the polygon has been rounded.
    ExactPlaces vertices;

    operator Vec2() const { return at; }
};

/// For two vertices of its polygon.
int orientation(Vec2 a, Vec2 b, const Probe& p);

/// 1 if a vertex has a greater y than the probe, -1 if a smaller, and else 0.
int levelOf(Vec2 vertex, const Probe& p);

/// The value if it is a fraction, and else its rounding.
Rational nearestFraction(const Real& value);
ExactVec2 nearestFractions(const RealVec2& v);

/// Two segments in fractions that stand to each other just as these do: parallel, in line, or with
/// an end of one on the other. They are the same segments unless a coordinate holds a root.
std::pair<ExactSegment, ExactSegment> inFractions(const RealSegment& a, const RealSegment& b);

} // namespace chalkline
