#include "core/formula/placing.h"

#include "core/geometry/incidence.h"

#include <cmath>

namespace chalkline {

namespace {

std::optional<QuantityType> typeEvenIfUndefined(const TypedQuantity& quantity) {
    const auto* undefined = std::get_if<Undefined>(&quantity);
    return undefined ? undefined->wouldBe : typeOf(quantity);
}

double pointsIn(const TypedQuantity& quantity, const Placing& placing) {
    return typeEvenIfUndefined(quantity) == QuantityType::Point ? 1 : placing.points;
}

Placing placingOfProduct(Operation operation, std::span<const TypedQuantity> operands,
                         std::span<const Placing> placings) {
    if (typeEvenIfUndefined(operands[0]) == QuantityType::Matrix)
        return {pointsIn(operands[1], placings[1]), true};
    const std::size_t scaled = std::holds_alternative<Number>(operands[1]) ? 0 : 1;
    const auto* factor = std::get_if<Number>(&operands[1 - scaled]);
    if (!factor)
        return {};
    Placing placing = placings[scaled];
    placing.points = pointsIn(operands[scaled], placing);
    if (placing.points != 0)
        placing.points *= operation == Operation::Divide ? 1 / factor->value.toDouble()
                                                         : factor->value.toDouble();
    return placing;
}

} // namespace

bool Placing::isPlace() const {
    constexpr double rounding = 1e-12;
    return isMoved && std::abs(points - 1) < rounding;
}

Placing placingOf(const Node& node, std::span<const TypedQuantity> operands,
                  std::span<const Placing> placings) {
    const auto points = [&](std::size_t i) { return pointsIn(operands[i], placings[i]); };
    const auto startingAtFirst = [&] {
        const auto* point = std::get_if<RealPoint>(&operands[0]);
        const auto* position = point ? &point->at : std::get_if<RealVec2>(&operands[0]);
        return Placing{.tail = position ? std::optional(rounded(*position)) : std::nullopt};
    };
    switch (node.operation) {
    case Operation::Add:
        return {points(0) + points(1), true, placings[0].tail};
    case Operation::Subtract:
        return {points(0) - points(1), true, placings[0].tail};
    case Operation::Negate:
        return {-points(0), placings[0].isMoved, placings[0].tail};
    case Operation::Times:
    case Operation::Implied:
    case Operation::Dot:
    case Operation::Cross:
    case Operation::Divide:
        return placingOfProduct(node.operation, operands, placings);
    case Operation::Join:
        return startingAtFirst();
    case Operation::Call:
        if (node.text == "rotate") // Of a point it gave a vector in format 1, and so it still does.
            return {points(0), true};
        if (node.text == "unit" || node.text == "along" || node.text == "across")
            return {.tail = placings[0].tail};
        return node.text == "vector" ? startingAtFirst() : Placing{};
    default:
        return {};
    }
}

std::optional<Corner> cornerFor(const Node& call, const FunctionArguments& operands,
                                const Placing& first, const Number& angle) {
    const double degrees = angle.value.toDouble();
    const auto towards = [&](const RealVec2& u, const RealVec2& v) {
        return turnSign(u, v) < 0 ? -degrees : degrees;
    };
    if (call.arity == 3 && (call.text == "angle" || call.text == "turn")) {
        const RealVec2 u = operands.point(0) - operands.point(1);
        return Corner{rounded(operands.point(1)), rounded(u),
                      call.text == "turn" ? degrees
                                          : towards(u, operands.point(2) - operands.point(1))};
    }
    if (call.text == "between" && straightOf(operands.all[0])) {
        RealLine a = operands.straight(0);
        RealLine b = operands.straight(1);
        a.ends = b.ends = RealLine::Ends::None;
        const Meeting meeting = meetingOf(a, b);
        if (meeting.points.empty())
            return std::nullopt;
        const double sense = dot(rounded(a.direction), rounded(b.direction)) < 0 ? -1 : 1;
        return Corner{rounded(meeting.points[0]), rounded(a.direction),
                      sense * towards(a.direction, b.direction)};
    }
    if (!std::holds_alternative<RealVec2>(operands.all[0]))
        return std::nullopt;

    const Vec2 at = first.tail.value_or(Vec2{});
    const double up = operands.yAxis == YAxis::Up ? 1 : -1;
    if (call.text == "bearing")
        return Corner{at, {0, up}, -up * degrees, true, true};
    if (call.text == "angle" && call.arity == 1)
        return Corner{at, {1, 0}, degrees, true, true};
    if (call.text != "angle" && call.text != "between")
        return std::nullopt;
    return Corner{at, rounded(operands.vector(0)),
                  call.text == "angle" ? degrees : towards(operands.vector(0), operands.vector(1)),
                  true};
}

} // namespace chalkline
