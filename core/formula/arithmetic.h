#pragma once

#include "core/formula/evaluate.h"

namespace chalkline {

/// Applies an operator such as + or @ to operands that all have values. Points have become vectors
/// by now.
Evaluated calculated(Operation operation, std::span<const TypedQuantity> operands);

} // namespace chalkline
