#include "core/geometry/exact_places.h"

#include "core/geometry/incidence.h"
#include "core/geometry/predicates.h"
#include "core/geometry/vector_math.h"

namespace chalkline {

namespace {

bool isInFractions(const RealSegment& s) {
    return s.from.x.rational() && s.from.y.rational() && s.to.x.rational() && s.to.y.rational();
}

ExactSegment nearestSegment(const RealSegment& s) {
    return {nearestFractions(s.from), nearestFractions(s.to)};
}

bool hasEndInLine(const RealSegment& s, const RealSegment& line) {
    return !coincide(line.from, line.to) &&
           (sideOf(line.from, line.to, s.from) == 0 || sideOf(line.from, line.to, s.to) == 0);
}

/// Measures `s` along and across the frame, where what is special about it shows as a 0, a 1 or two
/// equal numbers, and so survives rounding. Then it builds it again on the rounded frame.
ExactSegment rebuiltOn(const RealSegment& s, const RealSegment& frame) {
    const RealVec2 axis = frame.to - frame.from;
    const ExactSegment near = nearestSegment(frame);
    const ExactVec2 along = near.to - near.from;
    const auto rebuilt = [&](const RealVec2& p, const RealVec2& levelWith) {
        const Real square = dot(axis, axis);
        const Real t = dot(p - frame.from, axis) / square;
        const Rational forwards = signAtScale(t, 1) == 0       ? 0
                                  : signAtScale(t - 1, 1) == 0 ? 1
                                                               : nearestFraction(t);
        const Rational sideways =
            sideOf(frame.from, frame.to, levelWith) == 0
                ? 0
                : nearestFraction(cross(axis, levelWith - frame.from) / square);
        return near.from + along * forwards + ExactVec2{-along.y, along.x} * sideways;
    };
    return {rebuilt(s.from, s.from),
            rebuilt(s.to, turnSign(axis, s.to - s.from) == 0 ? s.from : s.to)};
}

} // namespace

bool isClearTurn(Vec2 a, Vec2 b, Vec2 c) {
    constexpr double doubt = 1e-9;
    const double size = length(a) + length(b) + length(c);
    return std::abs(cross(b - a, c - a)) > doubt * size * size;
}

ExactPlaces::ExactPlaces(const RealPolygon& polygon) {
    std::map<std::pair<double, double>, RealVec2> places;
    for (const auto& ring : polygon.rings)
        for (const RealVec2& vertex : ring)
            places.try_emplace({vertex.x.toDouble(), vertex.y.toDouble()}, vertex);
    m_places = std::make_shared<const decltype(places)>(std::move(places));
}

RealVec2 ExactPlaces::of(Vec2 vertex) const {
    return m_places ? m_places->at({vertex.x, vertex.y}) : exact(vertex);
}

int ExactPlaces::turnAt(Vec2 a, Vec2 b, Vec2 c) const {
    return isPlain() || isClearTurn(a, b, c) ? orientation(a, b, c) : sideOf(of(a), of(b), of(c));
}

int orientation(Vec2 a, Vec2 b, const Probe& p) {
    if (!p.exactly || isClearTurn(a, b, p.at))
        return orientation(a, b, p.at);
    return sideOf(p.vertices.of(a), p.vertices.of(b), *p.exactly);
}

int levelOf(Vec2 vertex, const Probe& p) {
    constexpr double doubt = 1e-9;
    const double scale = 1 + std::abs(p.at.y);
    if (!p.exactly || std::abs(vertex.y - p.at.y) > doubt * scale)
        return vertex.y > p.at.y ? 1 : vertex.y < p.at.y ? -1 : 0;
    return signAtScale(p.vertices.of(vertex).y - p.exactly->y, scale);
}

Rational nearestFraction(const Real& value) {
    const auto known = value.rational();
    return known ? *known : Rational::fromDecimal(value.toDouble());
}

ExactVec2 nearestFractions(const RealVec2& v) {
    return {nearestFraction(v.x), nearestFraction(v.y)};
}

std::pair<ExactSegment, ExactSegment> inFractions(const RealSegment& a, const RealSegment& b) {
    if (!isInFractions(a) || !isInFractions(b)) {
        const bool areParallel =
            !coincide(a.from, a.to) && turnSign(a.to - a.from, b.to - b.from) == 0;
        if (areParallel || hasEndInLine(b, a))
            return {nearestSegment(a), rebuiltOn(b, a)};
        if (hasEndInLine(a, b))
            return {rebuiltOn(a, b), nearestSegment(b)};
    }
    return {nearestSegment(a), nearestSegment(b)};
}

} // namespace chalkline
