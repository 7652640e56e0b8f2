// Points, lines, circles and polygons that are made from others.

#include "core/formula/function_lists.h"
#include "core/formula/paths.h"
#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

TypedQuantity applySame(Given a) {
    return a.all[0];
}

TypedQuantity applyPointAt(Given a) {
    return RealPoint{{a.number(0), a.number(1)}};
}

TypedQuantity applyMidpoint(Given a) {
    return RealPoint{(a.point(0) + a.point(1)) / 2};
}

TypedQuantity applyMiddleOf(Given a) {
    return RealPoint{a.straight(0).at(Rational(1, 2))};
}

TypedQuantity applyDivide(Given a) {
    const Real whole = a.number(2) + a.number(3);
    if (whole.isZero())
        return Undefined{tr("the parts of the ratio add up to zero")};
    return RealPoint{(a.point(0) * a.number(3) + a.point(1) * a.number(2)) / whole};
}

TypedQuantity applyOn(Given a) {
    return pointOnPath(a.all[0], a.number(1));
}

TypedQuantity applyFoot(Given a) {
    const RealLine line = a.straight(1);
    if (dot(line.direction, line.direction).isZero())
        return Undefined{tr("a segment of no length has no direction")};
    return RealPoint{line.at(parameterOf(line, a.point(0)))};
}

TypedQuantity applyCentre(Given a) {
    return RealPoint{a.get<RealCircle>(0).centre};
}

TypedQuantity applyIntersect(Given a) {
    return meetingPoint(a.all[0], a.all[1], a.all.size() > 2 ? a.number(2) : 1);
}

/// Piece k of an outline, counting from 1.
std::optional<RealLine> pieceNumbered(Given a) {
    const std::vector<RealLine> pieces = piecesOf(a.all[0]);
    const auto k = countOf(a.number(1), pieces.size());
    return k ? std::optional(pieces[*k - 1]) : std::nullopt;
}

TypedQuantity applySide(Given a) {
    const auto piece = pieceNumbered(a);
    return piece ? TypedQuantity(RealSegment{piece->through, piece->at(1)})
                 : Undefined{tr("it has no side with that number")};
}

TypedQuantity applyCorner(Given a) {
    const std::vector<RealLine> pieces = piecesOf(a.all[0]);
    const bool isOpen = !pieces.empty() && typeOf(a.all[0]) != QuantityType::Polygon;
    const auto k = countOf(a.number(1), pieces.size() + (isOpen ? 1 : 0));
    if (!k)
        return Undefined{tr("it has no corner with that number")};
    return RealPoint{*k > pieces.size() ? pieces.back().at(1) : pieces[*k - 1].through};
}

TypedQuantity applyVector(Given a) {
    return a.point(1) - a.point(0);
}

TypedQuantity applyDirectionOf(Given a) {
    return a.straight(0).direction;
}

TypedQuantity applySegment(Given a) {
    return RealSegment{a.point(0), a.point(1)};
}

TypedQuantity applyRay(Given a) {
    const bool isAlong = typeOf(a.all[1]) == QuantityType::Vector;
    const RealVec2 to = isAlong ? a.point(0) + a.vector(1) : a.point(1);
    if (coincide(a.point(0), to))
        return Undefined{tr("a ray needs two different points")};
    return RealRay{a.point(0), to};
}

TypedQuantity applyRayAlong(Given a) {
    return RealRay{a.get<RealSegment>(0).from, a.get<RealSegment>(0).to, false};
}

std::vector<RealVec2> pointsGiven(Given a) {
    std::vector<RealVec2> points;
    for (std::size_t i = 0; i < a.all.size(); ++i)
        points.push_back(a.point(i));
    return points;
}

TypedQuantity applyPolygon(Given a) {
    return RealPolygon{{pointsGiven(a)}};
}

TypedQuantity applyChain(Given a) {
    return RealChain{pointsGiven(a)};
}

TypedQuantity applyRegular(Given a) {
    constexpr std::size_t mostSides = 1000;
    const auto sides = countOf(a.number(2), mostSides);
    if (!sides || *sides < 3)
        return Undefined{
            sentence(tr("a regular polygon has a whole number of sides, from 3 to {0}"),
                     std::to_string(mostSides))};
    if (coincide(a.point(0), a.point(1)))
        return Undefined{tr("a side needs two different points")};
    std::vector<RealVec2> ring{a.point(0), a.point(1)};
    const RealVec2 side = a.point(1) - a.point(0);
    for (std::size_t i = 1; ring.size() < *sides; ++i)
        ring.push_back(ring.back() + rotated(side, Real(360 * i) / *sides));
    return RealPolygon{{std::move(ring)}};
}

TypedQuantity lineAlong(const RealVec2& through, const RealVec2& direction) {
    if (dot(direction, direction).isZero())
        return Undefined{tr("a line needs two different points, or a direction that is not zero")};
    return RealLine{through, direction};
}

/// Rounded points that all but coincide give no direction.
RealVec2 gapBetween(const RealVec2& from, const RealVec2& to) {
    return coincide(from, to) ? RealVec2() : to - from;
}

TypedQuantity applyLineThrough(Given a) {
    return lineAlong(a.point(0), gapBetween(a.point(0), a.point(1)));
}

TypedQuantity applyLineAlong(Given a) {
    return lineAlong(a.point(0), a.vector(1));
}

TypedQuantity applyLineOf(Given a) {
    return lineAlong(a.straight(0).through, a.straight(0).direction);
}

/// The line or vector and the point may come in either order.
template <bool IsAcross>
TypedQuantity applyGuided(Given a) {
    const std::size_t guide = typeOf(a.all[0]) == QuantityType::Point ? 1 : 0;
    const auto line = straightOf(a.all[guide]);
    const RealVec2 along = line ? line->direction : a.vector(guide);
    return lineAlong(a.point(1 - guide), IsAcross ? perpendicularTo(along) : along);
}

TypedQuantity applyBisector(Given a) {
    const RealLine between = a.all.size() == 1
                                 ? a.straight(0)
                                 : RealLine{a.point(0), gapBetween(a.point(0), a.point(1))};
    return lineAlong(between.at(Rational(1, 2)), perpendicularTo(between.direction));
}

TypedQuantity applyAngleBisector(Given a) {
    const RealVec2 u = gapBetween(a.point(1), a.point(0));
    const RealVec2 v = gapBetween(a.point(1), a.point(2));
    if (dot(u, u).isZero() || dot(v, v).isZero())
        return Undefined{tr("an arm of the angle has no length")};
    const bool isFlat = turnSign(u, v) == 0 && dot(u, v).sign() < 0;
    return lineAlong(a.point(1),
                     isFlat ? perpendicularTo(u) : u + v * rootOf(dot(u, u) / dot(v, v)));
}

TypedQuantity applyCircleByRadius(Given a) {
    if (a.number(1).sign() <= 0)
        return Undefined{tr("a radius must be above 0")};
    return RealCircle{a.point(0), a.number(1), a.number(1) * a.number(1)};
}

TypedQuantity applyCircleAbout(Given a) {
    if (coincide(a.point(0), a.point(1)))
        return Undefined{tr("a radius must be above 0")};
    return circleAbout(a.point(0), a.point(1));
}

TypedQuantity applyCircleThrough(Given a) {
    const auto circle = circleThrough(a.point(0), a.point(1), a.point(2));
    return circle ? TypedQuantity(*circle) : Undefined{tr("the three points are in line")};
}

template <bool IsAcross>
std::vector<Signature> guidedSignatures(std::string_view byLine, std::string_view byVector) {
    using T = QuantityType;
    return {{byLine, {T::Straight, T::Point}, applyGuided<IsAcross>, T::Line},
            {byVector, {T::Vector, T::Point}, applyGuided<IsAcross>, T::Line},
            {{}, {T::Point, T::Straight}, applyGuided<IsAcross>, T::Line},
            {{}, {T::Point, T::Vector}, applyGuided<IsAcross>, T::Line}};
}

} // namespace

std::vector<FunctionEntry> figureFunctions() {
    using T = QuantityType;
    constexpr T number = T::Number;
    constexpr T point = T::Point;
    constexpr T line = T::Straight;
    constexpr T path = T::Path;
    constexpr bool more = true;
    return {
        {"point",
         {{"point(1, 2)", {number, number}, applyPointAt, point},
          {"point(u)", {point}, applySame, point}}},
        {"midpoint",
         {{"midpoint(A, B)", {point, point}, applyMidpoint, point},
          {"midpoint(s)", {T::Segment}, applyMiddleOf, point}}},
        {"divide", {{"divide(A, B, 2, 1)", {point, point, number, number}, applyDivide, point}}},
        {"on",
         {{"on(l, 0.5)", {line, number}, applyOn, point},
          {"on(c, 30°)", {T::Circle, T::Angle}, applyOn, point},
          {{}, {path, number}, applyOn, point}}},
        {"foot", {{"foot(P, l)", {point, line}, applyFoot, point}}},
        {"centre", {{"centre(c)", {T::Circle}, applyCentre, point}}},
        {"intersect",
         {{"intersect(l, m)", {path, path}, applyIntersect, point},
          {"intersect(l, c, 2)", {path, path, number}, applyIntersect, point}}},
        {"corner", {{"corner(S, 1)", {path, number}, applyCorner, point}}},
        {"side", {{"side(S, 1)", {path, number}, applySide, T::Segment}}},
        {"vector", {{"vector(A, B)", {point, point}, applyVector, T::Vector}}},
        {"direction", {{"direction(l)", {line}, applyDirectionOf, T::Vector}}},
        {"segment", {{"segment(A, B)", {point, point}, applySegment, T::Segment}}},
        {"ray",
         {{"ray(A, B)", {point, point}, applyRay, T::Ray},
          {"ray(A, d)", {point, T::Vector}, applyRay, T::Ray},
          {"ray(s)", {T::Segment}, applyRayAlong, T::Ray}}},
        {"polygon", {{"polygon(A, B, C)", {point, point, point}, applyPolygon, T::Polygon, more}}},
        {"chain", {{"chain(A, B, C)", {point, point}, applyChain, T::Chain, more}}},
        {"regular", {{"regular(A, B, 6)", {point, point, number}, applyRegular, T::Polygon}}},
        {"line",
         {{"line(A, B)", {point, point}, applyLineThrough, T::Line},
          {"line(A, d)", {point, T::Vector}, applyLineAlong, T::Line},
          {{}, {line}, applyLineOf, T::Line}}},
        {"parallel", guidedSignatures<false>("parallel(l, P)", "parallel(u, P)")},
        {"perpendicular", guidedSignatures<true>("perpendicular(l, P)", "perpendicular(u, P)")},
        {"bisector",
         {{"bisector(A, B)", {point, point}, applyBisector, T::Line},
          {{}, {T::Segment}, applyBisector, T::Line},
          {"bisector(A, B, C)", {point, point, point}, applyAngleBisector, T::Line}}},
        {"circle",
         {{"circle(A, r)", {point, number}, applyCircleByRadius, T::Circle},
          {"circle(A, B)", {point, point}, applyCircleAbout, T::Circle},
          {"circle(A, B, C)", {point, point, point}, applyCircleThrough, T::Circle},
          {{}, {T::Circle}, applySame, T::Circle}}},
    };
}

} // namespace chalkline
