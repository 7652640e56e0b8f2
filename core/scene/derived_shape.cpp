// Between the shapes of objects and the quantities of formulas, both ways.

#include "core/numbers/overloaded.h"
#include "core/scene/object.h"
#include "core/scene/one_of.h"

namespace chalkline {

namespace {

Polygon roundedPolygon(const RealPolygon& polygon) {
    Polygon result{{}, polygon.fillRule};
    for (const auto& ring : polygon.rings) {
        result.rings.emplace_back();
        for (const RealVec2& vertex : ring)
            result.rings.back().push_back(rounded(vertex));
    }
    return result;
}

RealPolygon realPolygon(const Polygon& polygon) {
    RealPolygon result{{}, polygon.fillRule};
    for (const Ring& ring : polygon.rings) {
        result.rings.emplace_back();
        for (const Vec2 vertex : ring)
            result.rings.back().emplace_back(exact(vertex));
    }
    return result;
}

/// None for a quantity that has no place of its own.
std::optional<Shape> ordinaryShapeOf(const TypedQuantity& quantity) {
    using Answer = std::optional<Shape>;
    return std::visit(
        Overloaded{[](const RealPoint& point) { return Answer(Point{rounded(point.at)}); },
                   [](const RealSegment& segment) {
                       return Answer(Segment{rounded(segment.from), rounded(segment.to)});
                   },
                   [](const RealPolygon& polygon) { return Answer(roundedPolygon(polygon)); },
                   [](const OneOf<Undefined, Number, RealVec2, Truth> auto&) { return Answer(); }},
        quantity);
}

} // namespace

void Object::setDefinition(Formula formula) {
    const TypedQuantity* result = formula.worked.typed.get();
    if (auto ordinary = result ? ordinaryShapeOf(*result) : std::nullopt) {
        shape = std::move(*ordinary);
        derivedBy = Shared(std::move(formula));
    } else {
        shape = std::move(formula);
        derivedBy = {};
    }
}

std::optional<TypedQuantity> quantityOf(const Object& object) {
    const Formula* definition = object.definition();
    return definition ? definition->worked.result() : quantityOf(object.shape);
}

std::optional<TypedQuantity> quantityOf(const Shape& shape) {
    using Answer = std::optional<TypedQuantity>;
    return std::visit(
        Overloaded{[](const Vector& vector) { return Answer(RealVec2(exact(vector.components))); },
                   [](const Point& point) { return Answer(RealPoint{exact(point.at)}); },
                   [](const Segment& segment) {
                       return Answer(RealSegment{exact(segment.from), exact(segment.to)});
                   },
                   [](const Polygon& polygon) { return Answer(realPolygon(polygon)); },
                   [](const Slider& slider) {
                       return Answer(Number{Rational::fromDecimal(slider.value), slider.isAngle});
                   },
                   [](const Formula& formula) { return Answer(formula.worked.result()); },
                   [](const OneOf<Ray, Text, Chain, Ball, Goal> auto&) { return Answer(); }},
        shape);
}

} // namespace chalkline
