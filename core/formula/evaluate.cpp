#include "core/formula/evaluate.h"

#include "core/formula/arithmetic.h"
#include "core/formula/logic.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace chalkline {

namespace {

/// Whether a rounded result has lost digits, by passing through numbers too small for a double.
bool hasUnderflowed(const TypedQuantity& result, std::span<const TypedQuantity> operands) {
    constexpr double leastNormal = std::numeric_limits<double>::min();
    const auto isBelow = [](const Real* part, double bound) {
        return !part->isZero() && std::abs(part->toDouble()) < bound;
    };
    for (const Real* part : partsOf(result)) {
        if (part->isExact())
            continue;
        if (isBelow(part, leastNormal))
            return true;
        for (const TypedQuantity& operand : operands)
            for (const Real* input : partsOf(operand))
                if (isBelow(input, part->isZero() ? std::sqrt(leastNormal) : leastNormal))
                    return true;
    }
    return false;
}

/// Charges for a result by its size, and stops one that has run away.
TypedQuantity checked(TypedQuantity quantity, const Node& node, WorkBudget& budget) {
    constexpr double greatest = 1e150; // The product of two such numbers is still finite.
    constexpr int greatestPiPower = 1000;
    constexpr std::size_t callCost = 20;
    constexpr std::size_t bitsPerUnit = 16;
    constexpr std::size_t partsPerUnit = 3; // A number or a vector costs nothing for its parts.
    const bool isHeavy = node.operation == Operation::Call || node.operation == Operation::Power ||
                         node.operation == Operation::Polar || node.operation == Operation::Root ||
                         node.operation == Operation::Size;
    budget.spend(isHeavy ? callCost : 1);
    const std::vector<const Real*> parts = partsOf(quantity);
    budget.spend(parts.size() / partsPerUnit);
    for (const Real* part : parts) {
        budget.spend(part->bitCount() / bitsPerUnit * (isHeavy ? callCost : 1));
        if (!(std::abs(part->toDouble()) <= greatest))
            return Undefined{tr("it grows too large, beyond 1e150")};
    }
    if (auto* number = std::get_if<Number>(&quantity))
        number->piPower = std::clamp(number->piPower, -greatestPiPower, greatestPiPower);
    return quantity;
}

TypedQuantity inDegrees(Number angle) {
    constexpr double greatestRounded = 1e9; // Here a double still holds a millionth of a degree.
    angle.value = angle.degrees();
    if (!angle.value.rational() && std::abs(angle.value.toDouble()) > greatestRounded)
        return Undefined{tr("the angle is too many turns to tell where it ends")};
    return Number{std::move(angle.value), true, std::move(angle.heading)};
}

void turnPointIntoVector(TypedQuantity& quantity) {
    if (auto* point = std::get_if<RealPoint>(&quantity))
        quantity = RealVec2(std::move(point->at));
}

/// Works through a formula's nodes, with a stack of the results so far.
class Evaluator {
public:
    Evaluator(const FormulaScope& scope, WorkBudget& budget) : m_scope(scope), m_budget(budget) {}

    TypedEvaluation run(const std::vector<Node>& nodes) {
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const Node& node = nodes[index];
            if (!m_budget.spend(0))
                return {Undefined{tr("the scene's formulas take too long to work out")}};
            const std::size_t first = m_stack.size() - node.arity;
            const Operands operands = Operands(m_stack).subspan(first);
            Evaluated outcome = node.arity == 0 ? leafValue(node) : applied(node, operands);
            if (const auto* complaint = std::get_if<std::string>(&outcome))
                return {Undefined{*complaint}, Fault{node.place, *complaint}};
            auto& result = std::get<TypedQuantity>(outcome);
            if (hasUnderflowed(result, operands))
                result = Undefined{tr("it is too small to tell from zero")};
            m_stack.resize(first);
            m_makers.resize(first);
            m_stack.push_back(checked(std::move(result), node, m_budget));
            m_makers.push_back(index);
        }
        if (nodes.back().operation == Operation::Name)
            turnPointIntoVector(m_stack.back());
        return {std::move(m_stack.back()), std::nullopt, std::move(m_bareAngles)};
    }

private:
    using Operands = std::span<TypedQuantity>; ///< The top of the stack.

    static const Undefined* firstUndefined(Operands operands) {
        for (const TypedQuantity& operand : operands)
            if (const auto* undefined = std::get_if<Undefined>(&operand))
                return undefined;
        return nullptr;
    }

    /// Whether an operator takes its operand `i` as an angle. What is added to an angle is one too.
    static bool takesAngle(Operation operation, Operands operands, std::size_t i) {
        if (operation != Operation::Add && operation != Operation::Subtract)
            return operation == Operation::Polar && i == 1;
        return typeOf(operands[1 - i]) == QuantityType::Angle;
    }

    Evaluated leafValue(const Node& node) const {
        if (node.operation == Operation::Pi)
            return Number{.value = Real::pi(), .piPower = 1};
        if (node.operation == Operation::Name)
            return m_scope.lookUp(node.text);
        if (const auto number = parseNumber(node.text))
            return Number{Rational::fromDecimal(*number)};
        return tr("this number is too large or too small");
    }

    void turnIntoDegrees(Operands operands, std::size_t i) {
        const auto* number = std::get_if<Number>(&operands[i]);
        if (!number)
            return;
        if (!number->isAngle)
            m_bareAngles.push_back(
                {m_makers[m_makers.size() - operands.size() + i], number->isInRadians()});
        operands[i] = inDegrees(*number);
    }

    Evaluated applied(const Node& node, Operands operands) {
        if (node.operation == Operation::Call)
            return called(node.text, operands);
        if (node.operation == Operation::Root)
            return called("sqrt", operands);
        for (std::size_t i = 0; i < operands.size(); ++i) {
            turnPointIntoVector(operands[i]);
            if (takesAngle(node.operation, operands, i))
                turnIntoDegrees(operands, i);
        }
        if (isLogical(node.operation))
            return connectedBy(node.operation, operands);
        if (const Undefined* undefined = firstUndefined(operands))
            return *undefined;
        return isComparison(node.operation) ? comparedBy(node.operation, operands[0], operands[1])
                                            : calculated(node.operation, operands);
    }

    Evaluated called(std::string_view name, Operands operands) {
        const FunctionEntry* function = functionNamed(name, m_scope.functions);
        const Signature* signature = function ? signatureFor(*function, operands) : nullptr;
        if (!signature)
            return sentence(tr("there is no function called {0}"), name);
        for (std::size_t i = 0; i < operands.size(); ++i) {
            if (signature->parameter(i) == QuantityType::Angle)
                turnIntoDegrees(operands, i);
            else if (signature->parameter(i) == QuantityType::Vector)
                turnPointIntoVector(operands[i]);
        }
        if (const Undefined* undefined = firstUndefined(operands))
            return *undefined;
        if (auto mismatch = mismatchIn(*function, *signature, operands))
            return std::move(*mismatch);
        return signature->apply({operands, m_scope.yAxis});
    }

    const FormulaScope& m_scope;
    WorkBudget& m_budget;
    std::vector<TypedQuantity> m_stack;
    std::vector<std::size_t> m_makers; ///< For each value on the stack, the node that gave it.
    std::vector<BareAngle> m_bareAngles;
};

} // namespace

TypedEvaluation evaluate(const Expression& expression, const FormulaScope& scope,
                         WorkBudget& budget) {
    if (expression.fault)
        return {Undefined{expression.fault->message}, expression.fault};
    return Evaluator(scope, budget).run(expression.nodes);
}

Evaluation asArithmetic(TypedEvaluation evaluation) {
    return {asArithmetic(std::move(evaluation.value)), std::move(evaluation.fault),
            std::move(evaluation.bareAngles)};
}

Evaluation evaluate(const Expression& expression, const Lookup& lookUp, YAxis yAxis,
                    WorkBudget& budget) {
    const auto lookUpTyped = [&](const std::string& name) -> Evaluated {
        const auto found = lookUp(name);
        if (const auto* quantity = std::get_if<Quantity>(&found))
            return asTyped(*quantity);
        return std::get<std::string>(found);
    };
    return asArithmetic(evaluate(expression, {lookUpTyped, yAxis}, budget));
}

} // namespace chalkline
