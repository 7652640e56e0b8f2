#include "core/formula/shape_arithmetic.h"

#include "core/formula/images.h"
#include "core/formula/paths.h"
#include "core/geometry/vector_math.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

bool isPath(const TypedQuantity& quantity) {
    using T = QuantityType;
    const auto type = typeOf(quantity);
    return type == T::Line || type == T::Segment || type == T::Ray || type == T::Circle ||
           type == T::Polygon || type == T::Chain;
}

Evaluated matrixPower(RealMatrix base, const Real& exponent) {
    constexpr std::size_t greatest = 1'000'000;
    const auto count = exponent.isZero() ? 0 : countOf(exponent.abs(), greatest);
    if (!count)
        return Undefined{tr("a matrix has only whole powers, up to a million")};
    if (exponent.sign() < 0) {
        TypedQuantity undone = inverseOrUndefined(base);
        if (std::holds_alternative<Undefined>(undone))
            return undone;
        base = std::get<RealMatrix>(undone);
    }
    RealMatrix result;
    for (std::size_t rest = *count; rest > 0; rest /= 2) {
        result = rest % 2 == 1 ? result * base : result;
        base = rest > 1 ? base * base : base;
        if (!(length(rounded(base.first)) + length(rounded(base.second)) <= 1e150))
            return Undefined{tr("it grows too large, beyond 1e150")};
    }
    return result;
}

std::optional<Evaluated> matrixProduct(const TypedQuantity& a, const TypedQuantity& b) {
    const auto* left = std::get_if<RealMatrix>(&a);
    const auto* right = std::get_if<RealMatrix>(&b);
    const auto* number = std::get_if<Number>(left ? &b : &a);
    if (left && right)
        return *left * *right;
    if (number && (left || right))
        return (left ? *left : *right) * number->value;
    if (left && (isPath(b) || std::holds_alternative<RealVec2>(b)))
        return imageOf(b, {*left, {}});
    if (right)
        return tr("a matrix stands before what it acts on, as in M u");
    return std::nullopt;
}

std::optional<Evaluated> sumWithShapes(const TypedQuantity& a, const TypedQuantity& b, int sign) {
    const auto* left = std::get_if<RealMatrix>(&a);
    const auto* right = std::get_if<RealMatrix>(&b);
    if (left && right)
        return *left + *right * sign;
    if (const auto* shift = std::get_if<RealVec2>(&b); shift && isPath(a))
        return imageOf(a, {{}, *shift * sign});
    if (const auto* shift = std::get_if<RealVec2>(&a); shift && isPath(b) && sign > 0)
        return imageOf(b, {{}, *shift});
    return std::nullopt;
}

std::optional<Evaluated> outcomeOf(Operation operation, const TypedQuantity& a,
                                   const TypedQuantity& b) {
    const auto* matrix = std::get_if<RealMatrix>(&a);
    const auto* number = std::get_if<Number>(&b);
    const auto* segment = std::get_if<RealSegment>(&a);
    if (operation == Operation::Add || operation == Operation::Subtract)
        return sumWithShapes(a, b, operation == Operation::Add ? 1 : -1);
    if (operation == Operation::Times || operation == Operation::Implied ||
        operation == Operation::Dot || operation == Operation::Cross)
        return matrixProduct(a, b);
    if (operation == Operation::Size && (segment || matrix))
        return Number{segment ? magnitude(segment->to - segment->from) : determinant(*matrix)};
    if (operation == Operation::Negate && matrix)
        return *matrix * -1;
    if (operation == Operation::Power && matrix && number)
        return matrixPower(*matrix, number->value);
    if (operation == Operation::Divide && matrix && number)
        return number->value.isZero() ? Evaluated(Undefined{tr("it divides by zero")})
                                      : *matrix * (1 / number->value);
    return std::nullopt;
}

} // namespace

Evaluated calculatedWithShapes(Operation operation, std::span<const TypedQuantity> operands) {
    if (auto outcome = outcomeOf(operation, operands.front(), operands.back()))
        return std::move(*outcome);
    if (isPath(operands.front()) || isPath(operands.back()))
        return tr("a shape can be shifted, as in S + u, or mapped, as in M S or enlarge(S, 2)");
    if (typeOf(operands.front()) == QuantityType::Matrix ||
        typeOf(operands.back()) == QuantityType::Matrix)
        return tr("a matrix can be added to a matrix, multiplied, or raised to a whole power");
    return tr("arithmetic takes only numbers, vectors and points");
}

} // namespace chalkline
