#include "app/files/geogebra/stored.h"

#include "core/geometry/angle.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/decimal.h"
#include "core/scene/validation.h"

#include <cmath>
#include <map>

namespace chalkline::geogebra {
namespace {

bool isClose(double a, double b, double scale = 0) {
    constexpr double tolerance = 1e-6; // GeoGebra's roots lose half their digits near a tangent.
    return std::abs(a - b) <= tolerance * std::max({1.0, std::abs(a), scale});
}

bool isClose(Vec2 a, Vec2 b) {
    return isClose(length(a - b), 0, length(a));
}

/// From ax + by + c = 0.
std::optional<Shape> storedLine(const Element& element) {
    const Vec2 normal{element.number("coords", "x").value_or(0),
                      element.number("coords", "y").value_or(0)};
    const auto c = element.number("coords", "z");
    if (!c || normal.isZero())
        return std::nullopt;
    // Two points where it crosses the axes or whole coordinates keep a typed equation's digits.
    const bool isSteep = std::abs(normal.x) > std::abs(normal.y);
    const auto at = [&](double t) {
        return isSteep ? Vec2{-(*c + normal.y * t) / normal.x, t}
                       : Vec2{t, -(*c + normal.x * t) / normal.y};
    };
    return Line{at(0), at(1)};
}

/// From A0 x² + A1 y² + A2 + 2 A3 xy + 2 A4 x + 2 A5 y = 0.
std::optional<Shape> storedCircle(const Element& element) {
    const double scale = element.number("matrix", "A0").value_or(0);
    const auto part = [&](const char* name) {
        return element.number("matrix", name).value_or(NAN) / scale;
    };
    const Vec2 centre{-part("A4"), -part("A5")};
    const double radius = std::sqrt(dot(centre, centre) - part("A2"));
    if (!isClose(1, part("A1")) || !isClose(0, part("A3")) || !(radius > 0))
        return std::nullopt;
    return Circle{centre, radius};
}

std::optional<Shape> anyStoredShape(const Element& element, Sort sort) {
    const auto x = element.number("coords", "x");
    const auto y = element.number("coords", "y");
    const auto value = element.number("value", "val");
    const auto at = element.place("coords");
    if (sort == Sort::Point && at)
        return Point{*at};
    if (sort == Sort::Vector && x && y)
        return Vector{{}, {*x, *y}};
    if (sort == Sort::Number && value)
        return sliderFor(*value, false);
    if (sort == Sort::Angle && value)
        return sliderFor(nearestMultiple(Angle::fromRadians(*value).degrees(), 1e-10), true);
    if (sort == Sort::Truth && element.has("value"))
        return Slider{element.text("value", "val") == "true" ? 1.0 : 0.0, 0, 1, 1};
    if (sort == Sort::Line || sort == Sort::Segment || sort == Sort::Ray)
        return storedLine(element);
    return sort == Sort::Circle ? storedCircle(element) : std::nullopt;
}

} // namespace

std::optional<Sort> sortOf(const Element& element) {
    static const std::map<QString, Sort> sorts{
        {"numeric", Sort::Number}, {"angle", Sort::Angle},     {"boolean", Sort::Truth},
        {"point", Sort::Point},    {"vector", Sort::Vector},   {"line", Sort::Line},
        {"function", Sort::Line},  {"segment", Sort::Segment}, {"ray", Sort::Ray},
        {"conic", Sort::Circle},   {"polygon", Sort::Polygon}, {"polyline", Sort::Chain},
        {"text", Sort::Text}};
    const auto found = sorts.find(element.type);
    return found == sorts.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Shape> storedShapeOf(const Element& element) {
    const auto sort = sortOf(element);
    auto shape = sort ? anyStoredShape(element, *sort) : std::nullopt;
    if (!shape)
        return std::nullopt;
    Scene alone;
    alone.add({"", *shape});
    return checkGeometry(alone) ? std::nullopt : shape;
}

bool agreesWith(const Element& element, const TypedQuantity& result) {
    const bool isUndefined = std::holds_alternative<Undefined>(result);
    if (!element.has("coords") && !element.has("value") && !element.has("matrix"))
        return true;
    const auto stored = storedShapeOf(element);
    if (!stored || isUndefined)
        return !stored && (isUndefined || element.type == "segment"); // It may have no length.

    const Quantity arithmetic = asArithmetic(result);
    const auto* pair = std::get_if<RealVec2>(&arithmetic);
    const auto* number = std::get_if<Number>(&arithmetic);
    const auto* circle = std::get_if<RealCircle>(&result);
    const auto straight = straightOf(result);
    if (const auto* point = std::get_if<Point>(&*stored))
        return pair && isClose(point->at, rounded(*pair));
    if (const auto* vector = std::get_if<Vector>(&*stored))
        return pair && isClose(vector->components, rounded(*pair));
    if (const auto* slider = std::get_if<Slider>(&*stored))
        return number && isClose(slider->value, number->value.toDouble());
    if (const auto* round = std::get_if<Circle>(&*stored))
        return circle && isClose(round->at, rounded(circle->centre)) &&
               isClose(round->radius, circle->radius.toDouble());
    const Line& line = std::get<Line>(*stored);
    const auto isOnLine = [&](Vec2 p) {
        return isClose(cross(unitOr(line.to - line.from, {}), p - line.from), 0, length(p));
    };
    return straight && isOnLine(rounded(straight->through)) && isOnLine(rounded(straight->at(1)));
}

} // namespace chalkline::geogebra
