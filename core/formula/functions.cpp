#include "core/formula/functions.h"

#include "core/geometry/vector_math.h"

namespace chalkline {

namespace {

using Arguments = std::span<const Quantity>;

const Real& numberAt(Arguments arguments, std::size_t index) {
    return std::get<Number>(arguments[index]).value;
}

const RealVec2& vectorAt(Arguments arguments, std::size_t index) {
    return std::get<RealVec2>(arguments[index]);
}

Quantity orBecause(const std::optional<RealVec2>& value, const char* reason) {
    return value ? Quantity(*value) : Undefined{reason};
}

Quantity angleOrUndefined(const std::optional<Angle>& angle, const RealVec2& heading) {
    if (!angle)
        return Undefined{"the zero vector has no direction"};
    return Number{degreesOf(*angle), true, heading};
}

/// The cosine and sine of the first argument.
RealVec2 onUnitCircle(Arguments arguments) {
    const auto& angle = std::get<Number>(arguments[0]);
    if (angle.heading && angle.heading->isExact() && !angle.value.isExact())
        return normalized(*angle.heading).value();
    return {cosine(angle.value), sine(angle.value)};
}

Quantity applySqrt(Arguments a, YAxis /*yAxis*/) {
    if (numberAt(a, 0).sign() < 0)
        return Undefined{"a negative number has no square root"};
    return Number{.value = rootOf(numberAt(a, 0)), .piPower = std::get<Number>(a[0]).piPower / 2};
}

Quantity applyTan(Arguments a, YAxis /*yAxis*/) {
    const RealVec2 unit = onUnitCircle(a);
    if (unit.x.isZero())
        return Undefined{"a right angle has no tangent"};
    return Number{unit.y / unit.x};
}

Quantity applyAngle(Arguments a, YAxis /*yAxis*/) {
    const RealVec2& u = vectorAt(a, 0);
    if (a.size() == 1)
        return angleOrUndefined(direction(u), u);
    const RealVec2& v = vectorAt(a, 1);
    return angleOrUndefined(signedAngle(u, v), {dot(u, v), cross(u, v)});
}

Quantity applyBetween(Arguments a, YAxis /*yAxis*/) {
    const RealVec2& u = vectorAt(a, 0);
    const RealVec2& v = vectorAt(a, 1);
    return angleOrUndefined(angleBetween(u, v), {dot(u, v), cross(u, v).abs()});
}

} // namespace

const std::vector<Function>& functionTable() {
    constexpr auto number = Function::Takes::Number;
    constexpr auto vector = Function::Takes::Vector;
    constexpr auto angle = Function::Takes::Angle;
    static const std::vector<Function> table{
        {"sqrt", "sqrt(2)", {number}, 1, applySqrt},
        {"sin",
         "sin(30°)",
         {angle},
         1,
         [](Arguments a, YAxis) -> Quantity { return Number{onUnitCircle(a).y}; }},
        {"cos",
         "cos(30°)",
         {angle},
         1,
         [](Arguments a, YAxis) -> Quantity { return Number{onUnitCircle(a).x}; }},
        {"tan", "tan(30°)", {angle}, 1, applyTan},
        {"dot",
         "dot(u, v)",
         {vector, vector},
         2,
         [](Arguments a, YAxis) -> Quantity {
             return Number{dot(vectorAt(a, 0), vectorAt(a, 1))};
         }},
        {"cross",
         "cross(u, v)",
         {vector, vector},
         2,
         [](Arguments a, YAxis) -> Quantity {
             return Number{cross(vectorAt(a, 0), vectorAt(a, 1))};
         }},
        {"angle", "angle(u) or angle(u, v)", {vector, vector}, 1, applyAngle},
        {"between", "between(u, v)", {vector, vector}, 2, applyBetween},
        {"unit",
         "unit(u)",
         {vector},
         1,
         [](Arguments a, YAxis) {
             return orBecause(normalized(vectorAt(a, 0)), "the zero vector has no unit vector");
         }},
        {"left",
         "left(u)",
         {vector},
         1,
         [](Arguments a, YAxis y) -> Quantity { return leftNormal(vectorAt(a, 0), y); }},
        {"right",
         "right(u)",
         {vector},
         1,
         [](Arguments a, YAxis y) -> Quantity { return rightNormal(vectorAt(a, 0), y); }},
        {"proj",
         "proj(u, v)",
         {vector, vector},
         2,
         [](Arguments a, YAxis) {
             return orBecause(projection(vectorAt(a, 0), vectorAt(a, 1)),
                              "nothing can be projected on the zero vector");
         }},
        {"rotate",
         "rotate(u, 30°)",
         {vector, angle},
         2,
         [](Arguments a, YAxis) -> Quantity { return rotated(vectorAt(a, 0), numberAt(a, 1)); }},
        {"reflect",
         "reflect(u, n)",
         {vector, vector},
         2,
         [](Arguments a, YAxis) {
             return orBecause(reflection(vectorAt(a, 0), vectorAt(a, 1)),
                              "a wall's normal cannot be the zero vector");
         }},
    };
    return table;
}

const Function* findFunction(std::string_view name) {
    for (const Function& function : functionTable())
        if (function.name == name)
            return &function;
    return nullptr;
}

} // namespace chalkline
