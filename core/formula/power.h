#pragma once

#include "core/scene/formula.h"

namespace chalkline {

/// Exact where that is of a size to keep, else rounded, and Undefined where rounding would lose it.
Quantity raised(const Number& base, const Real& exponent);

} // namespace chalkline
