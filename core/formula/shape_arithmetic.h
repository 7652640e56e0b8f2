#pragma once

#include "core/formula/evaluate.h"

namespace chalkline {

/// `calculated`, where some operand is neither a number nor a vector: a shape that is shifted or
/// mapped, the length of a segment, or the arithmetic of matrices.
Evaluated calculatedWithShapes(Operation operation, std::span<const TypedQuantity> operands);

} // namespace chalkline
