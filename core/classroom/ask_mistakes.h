#pragma once

#include "core/classroom/exercise.h"
#include "core/classroom/lesson.h"
#include "core/formula/expression.h"

namespace chalkline {

/// Gives an exercise the known mistakes of the operation that its answer ends in, over its scene.
/// A name stands for its object's definition. Any that could be taken for the answer is left out.
void addKnownMistakes(Exercise& exercise, const Expression& answer, Ask::As as);

} // namespace chalkline
