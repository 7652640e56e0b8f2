#include "core/scene/object.h"

#include "core/numbers/decimal.h"
#include "core/numbers/overloaded.h"

namespace chalkline {

Vec2 Vector::tip() const {
    return {decimalSum(tail.x, components.x), decimalSum(tail.y, components.y)};
}

std::string_view kindName(Kind kind) {
    constexpr std::array<std::string_view, std::variant_size_v<Shape>> names{
        "vector", "point", "polygon", "ray", "text"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view colourName(Colour colour) {
    constexpr std::array<std::string_view, allColours.size()> names{
        "blue", "vermilion", "green", "purple", "orange", "sky", "black"};
    return names.at(static_cast<std::size_t>(colour));
}

Box boundsOf(const Shape& shape) {
    return std::visit(
        Overloaded{[](const Vector& vector) { return Box::around(vector.tail, vector.tip()); },
                   [](const Polygon& polygon) { return boundsOf(polygon); },
                   [](const Ray& ray) { return Box::around(ray.from, ray.to); },
                   [](const auto& placed) { return Box::around(placed.at, placed.at); }},
        shape);
}

} // namespace chalkline
