#include "core/formula/evaluate.h"

#include "core/formula/functions.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

namespace chalkline {

namespace {

/// Applies one node to operands that all have values. Throws a Fault for a mix-up of types.
class Application {
public:
    Application(const Node& node, std::span<const Quantity> operands, YAxis yAxis)
        : m_node(node), m_operands(operands), m_yAxis(yAxis) {}

    Quantity result() const {
        switch (m_node.operation) {
        case Operation::Call:
            return call(*findFunction(m_node.text));
        case Operation::Root:
            return call(*findFunction("sqrt"));
        case Operation::Pair:
            require(!isVector(0) && !isVector(1),
                    "the components of a vector are numbers, as in (3, 4)");
            return RealVec2(value(0), value(1));
        case Operation::Polar:
            require(!isVector(0) && !isVector(1),
                    "@ goes between a length and an angle, as in 5 @ 30°");
            return polar(value(0), value(1));
        case Operation::Add:
        case Operation::Subtract:
            return sum(m_node.operation == Operation::Add ? 1 : -1);
        case Operation::Divide:
            return quotient();
        case Operation::Power:
            return power();
        case Operation::Negate:
            return isVector(0) ? Quantity(-vector(0)) : Number{-value(0), isAngle(0)};
        case Operation::Size:
            return isVector(0) ? Number{magnitude(vector(0))} : Number{value(0).abs(), isAngle(0)};
        case Operation::X:
        case Operation::Y:
            require(isVector(0), "only a vector or a point has .x and .y");
            return Number{m_node.operation == Operation::X ? vector(0).x : vector(0).y};
        case Operation::Degrees:
        case Operation::Radians:
            require(!isVector(0),
                    "only a number can be an angle; for a length and direction, write 5 @ 30°");
            require(m_node.operation == Operation::Degrees || !isAngle(0),
                    "this is an angle already, so it needs no rad");
            return Number{m_node.operation == Operation::Degrees ? value(0)
                                                                 : value(0) * 180 / Real::pi(),
                          true};
        default:
            return product();
        }
    }

private:
    bool isVector(std::size_t i) const { return std::holds_alternative<RealVec2>(m_operands[i]); }
    bool isAngle(std::size_t i) const { return std::get<Number>(m_operands[i]).isAngle; }
    const Real& value(std::size_t i) const { return std::get<Number>(m_operands[i]).value; }
    const RealVec2& vector(std::size_t i) const { return std::get<RealVec2>(m_operands[i]); }

    void require(bool holds, std::string_view otherwise) const {
        if (!holds)
            throw Fault{m_node.place, std::string(otherwise)};
    }

    Quantity call(const Function& function) const {
        for (std::size_t i = 0; i < m_operands.size(); ++i)
            if (isVector(i) != (function.parameters[i] == Function::Takes::Vector))
                require(false, sentence(isVector(i)
                                            ? "{0} has a vector where it needs a number, as in {1}"
                                            : "{0} has a number where it needs a vector, as in {1}",
                                        function.name, function.usage));
        return function.apply(m_operands, m_yAxis);
    }

    Quantity sum(int sign) const {
        require(isVector(0) == isVector(1), "a vector and a number cannot be added or subtracted; "
                                            "use a vector such as (1, 0), or a length such as |u|");
        if (isVector(0))
            return sign > 0 ? vector(0) + vector(1) : vector(0) - vector(1);
        return Number{value(0) + value(1) * sign, isAngle(0) || isAngle(1)};
    }

    Quantity product() const {
        if (isVector(0) && isVector(1)) {
            require(m_node.operation == Operation::Dot || m_node.operation == Operation::Cross,
                    "two vectors multiply in two ways: write dot(u, v) or cross(u, v)");
            return Number{m_node.operation == Operation::Dot ? dot(vector(0), vector(1))
                                                             : cross(vector(0), vector(1))};
        }
        if (isVector(0) || isVector(1))
            return isVector(0) ? vector(0) * value(1) : vector(1) * value(0);
        return Number{value(0) * value(1), isAngle(0) != isAngle(1)};
    }

    Quantity quotient() const {
        require(!isVector(1), "nothing can be divided by a vector; its length is |u|");
        if (value(1).isZero())
            return Undefined{"it divides by zero"};
        if (isVector(0))
            return vector(0) / value(1);
        return Number{value(0) / value(1), isAngle(0) && !isAngle(1)};
    }

    Quantity power() const {
        constexpr int greatestExact = 64;
        require(!isVector(0) && !isVector(1),
                "only numbers have powers; for a length squared, write |u|^2");
        if (value(0).isZero() && value(1).sign() <= 0)
            return Undefined{"zero has only positive powers"};
        const auto exponent = value(1).rational();
        const bool isWhole = exponent && exponent->isWhole();
        if (!isWhole && value(0).sign() < 0)
            return Undefined{"a negative number has only whole powers"};
        if (exponent == Rational(1, 2))
            return Number{rootOf(value(0))};
        if (!isWhole || exponent->abs() > greatestExact)
            return Number{Real::rounded(std::pow(value(0).toDouble(), value(1).toDouble()))};
        const Real factor = exponent->sign() < 0 ? 1 / value(0) : value(0);
        Real result = 1;
        for (std::int64_t i = *exponent->abs().toInteger(); i > 0; --i)
            result = result * factor;
        return Number{result};
    }

    const Node& m_node;
    std::span<const Quantity> m_operands;
    YAxis m_yAxis;
};

Quantity leafValue(const Node& node, const Lookup& lookUp) {
    if (node.operation == Operation::Pi)
        return Number{Real::pi()};
    if (node.operation == Operation::Number) {
        const auto number = parseNumber(node.text);
        if (!number)
            throw Fault{node.place, "this number is too large or too small"};
        return Number{Rational::fromDecimal(*number)};
    }
    auto found = lookUp(node.text);
    if (const auto* problem = std::get_if<std::string>(&found))
        throw Fault{node.place, *problem};
    return std::get<Quantity>(std::move(found));
}

std::vector<const Real*> partsOf(const Quantity& quantity) {
    if (const auto* vector = std::get_if<RealVec2>(&quantity))
        return {&vector->x, &vector->y};
    if (const auto* number = std::get_if<Number>(&quantity))
        return {&number->value};
    return {};
}

/// Charges for a result by its size, and stops one that has run away.
Quantity checked(Quantity quantity, const Node& node, WorkBudget& budget) {
    constexpr double greatest = 1e150; // The product of two such numbers is still finite.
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
    return quantity;
}

Quantity valueOf(const Expression& expression, const Lookup& lookUp, YAxis yAxis,
                 WorkBudget& budget) {
    std::vector<Quantity> stack;
    for (const Node& node : expression.nodes) {
        if (!budget.spend(0))
            return Undefined{"the scene's formulas take too long to work out"};
        const auto operands = std::span<const Quantity>(stack).last(node.arity);
        const auto undefined =
            std::find_if(operands.begin(), operands.end(),
                         [](const Quantity& q) { return std::holds_alternative<Undefined>(q); });
        Quantity result;
        if (node.arity == 0)
            result = leafValue(node, lookUp);
        else
            result = undefined != operands.end() ? *undefined
                                                 : Application(node, operands, yAxis).result();
        stack.resize(stack.size() - node.arity);
        stack.push_back(checked(std::move(result), node, budget));
    }
    return stack.back();
}

} // namespace

Evaluation evaluate(const Expression& expression, const Lookup& lookUp, YAxis yAxis,
                    WorkBudget& budget) {
    if (expression.fault)
        return {Undefined{expression.fault->message}, expression.fault};
    try {
        return {valueOf(expression, lookUp, yAxis, budget)};
    } catch (const Fault& fault) {
        return {Undefined{fault.message}, fault};
    }
}

} // namespace chalkline
