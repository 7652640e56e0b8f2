#pragma once

#include "core/formula/evaluate.h"

/// Comparisons, and "and", "or" and "not".
namespace chalkline {

constexpr bool isComparison(Operation operation) {
    return operation >= Operation::Equal && operation <= Operation::AtLeast;
}

constexpr bool isLogical(Operation operation) {
    return operation >= Operation::And && operation <= Operation::Not;
}

/// Both must have values. A number beside an angle is an angle too.
Evaluated comparedBy(Operation comparison, const TypedQuantity& a, const TypedQuantity& b);

/// A Truth, or Undefined. A number holds if it is not zero.
Evaluated truthOf(const TypedQuantity& quantity);

/// An undefined operand makes the result undefined, unless the other decides it alone.
Evaluated connectedBy(Operation connective, std::span<const TypedQuantity> operands);

} // namespace chalkline
