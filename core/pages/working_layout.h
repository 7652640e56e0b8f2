#pragma once

#include "core/drawing/math_layout.h"
#include "core/teaching/vector_text.h"

namespace chalkline {

/// Each row's label, with its working beneath. The result has its top at y = 0.
Typeset typesetWorking(const std::vector<Row>& rows, double width, const MathStyle& style);

} // namespace chalkline
