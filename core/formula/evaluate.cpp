#include "core/formula/evaluate.h"

#include "core/formula/functions.h"
#include "core/formula/power.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace chalkline {

namespace {

using Outcome = std::variant<Quantity, std::string>;

/// Applies one node to operands that all have values. A mix-up of types gives its complaint.
class Application {
public:
    Application(const Node& node, std::span<const Quantity> operands, YAxis yAxis)
        : m_node(node), m_operands(operands), m_yAxis(yAxis) {}

    Outcome result() const {
        switch (m_node.operation) {
        case Operation::Call:
            return call(*findFunction(m_node.text));
        case Operation::Root:
            return call(*findFunction("sqrt"));
        case Operation::Pair:
            if (!(!isVector(0) && !isVector(1)))
                return tr("the components of a vector are numbers, as in (3, 4)");
            return RealVec2(value(0), value(1));
        case Operation::Polar:
            if (!(!isVector(0) && !isVector(1)))
                return tr("@ goes between a length and an angle, as in 5 @ 30°");
            return polar(value(0), value(1));
        case Operation::Add:
        case Operation::Subtract:
            return sum(m_node.operation == Operation::Add ? 1 : -1);
        case Operation::Divide:
            return quotient();
        case Operation::Power:
            if (!(!isVector(0) && !isVector(1)))
                return tr("only numbers have powers; for a length squared, write |u|^2");
            return raised(number(0), value(1));
        case Operation::Negate:
            return isVector(0) ? Quantity(-vector(0)) : withValue(-value(0));
        case Operation::Size:
            return isVector(0) ? Number{magnitude(vector(0))} : withValue(value(0).abs());
        case Operation::X:
        case Operation::Y:
            if (!(isVector(0)))
                return tr("only a vector or a point has .x and .y");
            return Number{m_node.operation == Operation::X ? vector(0).x : vector(0).y};
        case Operation::Degrees:
        case Operation::Radians:
            if (!(!isVector(0)))
                return tr(
                    "only a number can be an angle; for a length and direction, write 5 @ 30°");
            if (!(m_node.operation == Operation::Degrees || !isAngle(0)))
                return tr("this is an angle already, so it needs no rad");
            return Number{m_node.operation == Operation::Degrees ? value(0)
                                                                 : value(0) * 180 / Real::pi(),
                          true};
        default:
            return product();
        }
    }

private:
    bool isVector(std::size_t i) const { return std::holds_alternative<RealVec2>(m_operands[i]); }
    const Number& number(std::size_t i) const { return std::get<Number>(m_operands[i]); }
    bool isAngle(std::size_t i) const { return number(i).isAngle; }
    const Real& value(std::size_t i) const { return number(i).value; }
    const RealVec2& vector(std::size_t i) const { return std::get<RealVec2>(m_operands[i]); }

    /// A number of the first operand's sort.
    Number withValue(Real other) const {
        return {std::move(other), isAngle(0), {}, number(0).piPower};
    }

    /// Whoever divides an angle by π, as in angle(u) * 180/pi, is counting it in radians.
    static Number inRadians(const Real& degrees, int piPower) {
        return {degrees * Real::pi() / 180, false, {}, piPower};
    }

    Outcome call(const Function& function) const {
        for (std::size_t i = 0; i < m_operands.size(); ++i)
            if (isVector(i) != (function.parameters[i] == Function::Takes::Vector))
                return sentence(isVector(i) ? "{0} has a vector where it needs a number, as in {1}"
                                            : "{0} has a number where it needs a vector, as in {1}",
                                function.name, function.usage);
        return function.apply(m_operands, m_yAxis);
    }

    Outcome sum(int sign) const {
        if (!(isVector(0) == isVector(1)))
            return tr("a vector and a number cannot be added or subtracted; "
                      "use a vector such as (1, 0), or a length such as |u|");
        if (isVector(0))
            return sign > 0 ? vector(0) + vector(1) : vector(0) - vector(1);
        return Number{value(0) + value(1) * sign,
                      isAngle(0),
                      {},
                      std::max(number(0).piPower, number(1).piPower)};
    }

    Outcome product() const {
        if (isVector(0) && isVector(1)) {
            if (!(m_node.operation == Operation::Dot || m_node.operation == Operation::Cross))
                return tr("two vectors multiply in two ways: write dot(u, v) or cross(u, v)");
            return Number{m_node.operation == Operation::Dot ? dot(vector(0), vector(1))
                                                             : cross(vector(0), vector(1))};
        }
        if (isVector(0) || isVector(1))
            return isVector(0) ? vector(0) * value(1) : vector(1) * value(0);
        // An angle times π/180 is a number of radians, and no longer one of degrees.
        const int piPower = number(0).piPower + number(1).piPower;
        if (isAngle(0) != isAngle(1) && piPower < 0)
            return inRadians(value(0) * value(1), piPower);
        return Number{value(0) * value(1), isAngle(0) != isAngle(1) && piPower <= 0, {}, piPower};
    }

    Outcome quotient() const {
        if (!(!isVector(1)))
            return tr("nothing can be divided by a vector; its length is |u|");
        if (value(1).isZero())
            return Undefined{"it divides by zero"};
        if (isVector(0))
            return vector(0) / value(1);
        if (isAngle(0) && !isAngle(1) && number(1).piPower > 0)
            return inRadians(value(0) / value(1), -number(1).piPower);
        return Number{value(0) / value(1),
                      isAngle(0) && !isAngle(1),
                      {},
                      number(0).piPower - number(1).piPower};
    }

    const Node& m_node;
    std::span<const Quantity> m_operands;
    YAxis m_yAxis;
};

Outcome leafValue(const Node& node, const Lookup& lookUp) {
    if (node.operation == Operation::Pi)
        return Number{.value = Real::pi(), .piPower = 1};
    if (node.operation == Operation::Number) {
        const auto number = parseNumber(node.text);
        if (!number)
            return tr("this number is too large or too small");
        return Number{Rational::fromDecimal(*number)};
    }
    return lookUp(node.text);
}

std::vector<const Real*> partsOf(const Quantity& quantity) {
    if (const auto* vector = std::get_if<RealVec2>(&quantity))
        return {&vector->x, &vector->y};
    if (const auto* number = std::get_if<Number>(&quantity))
        return {&number->value};
    return {};
}

/// Whether a rounded result has lost digits, by passing through numbers too small for a double.
bool hasUnderflowed(const Quantity& result, std::span<const Quantity> operands) {
    constexpr double leastNormal = std::numeric_limits<double>::min();
    const auto isBelow = [](const Real* part, double bound) {
        return !part->isZero() && std::abs(part->toDouble()) < bound;
    };
    for (const Real* part : partsOf(result)) {
        if (part->isExact())
            continue;
        if (isBelow(part, leastNormal))
            return true;
        for (const Quantity& operand : operands)
            for (const Real* input : partsOf(operand))
                if (isBelow(input, part->isZero() ? std::sqrt(leastNormal) : leastNormal))
                    return true;
    }
    return false;
}

/// Charges for a result by its size, and stops one that has run away.
Quantity checked(Quantity quantity, const Node& node, WorkBudget& budget) {
    constexpr double greatest = 1e150; // The product of two such numbers is still finite.
    constexpr int greatestPiPower = 1000;
    constexpr std::size_t callCost = 20;
    constexpr std::size_t bitsPerUnit = 16;
    const bool isHeavy = node.operation == Operation::Call || node.operation == Operation::Power ||
                         node.operation == Operation::Polar || node.operation == Operation::Root ||
                         node.operation == Operation::Size;
    budget.spend(isHeavy ? callCost : 1);
    for (const Real* part : partsOf(quantity)) {
        budget.spend(part->bitCount() / bitsPerUnit * (isHeavy ? callCost : 1));
        if (!(std::abs(part->toDouble()) <= greatest))
            return Undefined{"it grows too large, beyond 1e150"};
    }
    if (auto* number = std::get_if<Number>(&quantity))
        number->piPower = std::clamp(number->piPower, -greatestPiPower, greatestPiPower);
    return quantity;
}

/// Whether a node takes its operand `i` as an angle. What is added to an angle is one too.
bool takesAngle(const Node& node, std::span<const Quantity> operands, std::size_t i) {
    if (node.operation == Operation::Call)
        return findFunction(node.text)->parameters[i] == Function::Takes::Angle;
    if (node.operation != Operation::Add && node.operation != Operation::Subtract)
        return node.operation == Operation::Polar && i == 1;
    const auto* other = std::get_if<Number>(&operands[1 - i]);
    return other && other->isAngle;
}

Quantity inDegrees(Number angle) {
    constexpr double greatestRounded = 1e9; // Here a double still holds a millionth of a degree.
    angle.value = angle.degrees();
    if (!angle.value.rational() && std::abs(angle.value.toDouble()) > greatestRounded)
        return Undefined{"the angle is too many turns to tell where it ends"};
    return Number{std::move(angle.value), true, std::move(angle.heading)};
}

Evaluation valueOf(const Expression& expression, const Lookup& lookUp, YAxis yAxis,
                   WorkBudget& budget) {
    Evaluation evaluation;
    std::vector<Quantity> stack;
    std::vector<std::size_t> makers; // For each value on the stack, the node that gave it.
    for (std::size_t index = 0; index < expression.nodes.size(); ++index) {
        const Node& node = expression.nodes[index];
        if (!budget.spend(0))
            return {Undefined{"the scene's formulas take too long to work out"}};
        const std::size_t first = stack.size() - node.arity;
        const std::span<Quantity> operands = std::span(stack).subspan(first);
        for (std::size_t i = 0; i < operands.size(); ++i) {
            const auto* number = std::get_if<Number>(&operands[i]);
            if (!number || !takesAngle(node, operands, i))
                continue;
            if (!number->isAngle)
                evaluation.bareAngles.push_back({makers[first + i], number->isInRadians()});
            operands[i] = inDegrees(*number);
        }
        const auto undefined =
            std::find_if(operands.begin(), operands.end(),
                         [](const Quantity& q) { return std::holds_alternative<Undefined>(q); });
        Outcome outcome = node.arity == 0 ? leafValue(node, lookUp)
                          : undefined != operands.end()
                              ? *undefined
                              : Application(node, operands, yAxis).result();
        if (const auto* complaint = std::get_if<std::string>(&outcome))
            return {Undefined{*complaint}, Fault{node.place, *complaint}};
        Quantity result = std::get<Quantity>(std::move(outcome));
        if (hasUnderflowed(result, operands))
            result = Undefined{"it is too small to tell from zero"};
        stack.resize(first);
        makers.resize(first);
        stack.push_back(checked(std::move(result), node, budget));
        makers.push_back(index);
    }
    evaluation.value = std::move(stack.back());
    return evaluation;
}

} // namespace

Evaluation evaluate(const Expression& expression, const Lookup& lookUp, YAxis yAxis,
                    WorkBudget& budget) {
    if (expression.fault)
        return {Undefined{expression.fault->message}, expression.fault};
    return valueOf(expression, lookUp, yAxis, budget);
}

} // namespace chalkline
