#pragma once

#include "core/teaching/constructions.h"
#include "core/teaching/whole_figure.h"

namespace chalkline {

/// The requested constructions, and the true hit of the ray in focus. New code calls `marksOf`.
Figure annotationFigure(const Focus& focus, const Annotations& annotations,
                        const Notation& notation);

} // namespace chalkline
