#include "core/formula/logic.h"

#include "core/text/words.h"

#include <cmath>

namespace chalkline {

namespace {

/// The sign of a difference. One that has been rounded is zero if it is within that rounding.
int signOfDifference(const Real& difference) {
    constexpr double rounding = 1e-9;
    return !difference.isExact() && std::abs(difference.toDouble()) < rounding ? 0
                                                                               : difference.sign();
}

bool holdsForSign(Operation comparison, int sign) {
    using O = Operation;
    if (sign == 0)
        return comparison == O::Equal || comparison == O::AtMost || comparison == O::AtLeast;
    if (sign < 0)
        return comparison == O::NotEqual || comparison == O::Less || comparison == O::AtMost;
    return comparison == O::NotEqual || comparison == O::Greater || comparison == O::AtLeast;
}

} // namespace

Evaluated comparedBy(Operation comparison, const TypedQuantity& a, const TypedQuantity& b) {
    const auto* m = std::get_if<Number>(&a);
    const auto* n = std::get_if<Number>(&b);
    if (m && n) {
        const bool areAngles = m->isAngle || n->isAngle;
        return Truth{holdsForSign(
            comparison,
            signOfDifference(areAngles ? m->degrees() - n->degrees() : m->value - n->value))};
    }
    const auto* u = std::get_if<RealVec2>(&a);
    const auto* v = std::get_if<RealVec2>(&b);
    if ((!m && !u) || (!n && !v))
        return tr("only numbers, vectors and points can be compared");
    if (!u || !v)
        return tr("a vector cannot be compared with a number");
    if (comparison != Operation::Equal && comparison != Operation::NotEqual)
        return tr("vectors are only equal or not; compare their lengths, as in |u| < |v|");
    const RealVec2 difference = *u - *v;
    const bool areEqual =
        signOfDifference(difference.x) == 0 && signOfDifference(difference.y) == 0;
    return Truth{areEqual == (comparison == Operation::Equal)};
}

Evaluated truthOf(const TypedQuantity& quantity) {
    if (std::holds_alternative<Truth>(quantity) || std::holds_alternative<Undefined>(quantity))
        return quantity;
    return comparedBy(Operation::NotEqual, quantity, Number{});
}

Evaluated connectedBy(Operation connective, std::span<const TypedQuantity> operands) {
    const bool decisive = connective == Operation::Or; // One operand that is this decides.
    TypedQuantity result = Truth{!decisive};
    for (const TypedQuantity& operand : operands) {
        Evaluated truth = truthOf(operand);
        const auto* value = std::get_if<TypedQuantity>(&truth);
        if (!value)
            return truth;
        if (result != TypedQuantity(Truth{decisive}) && *value != TypedQuantity(Truth{!decisive}))
            result = *value;
    }
    if (auto* truth = std::get_if<Truth>(&result); truth && connective == Operation::Not)
        truth->holds = !truth->holds;
    return result;
}

} // namespace chalkline
