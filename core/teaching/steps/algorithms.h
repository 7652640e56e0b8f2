#pragma once

#include "core/teaching/steps/algorithm_table.h"

/// The entries of the table. Each is defined beside its explanation.
namespace chalkline::entry {

Algorithm crossing();
Algorithm winding();
Algorithm convex();

Algorithm bresenham();
Algorithm dda();
Algorithm traversal();
Algorithm ddaTruncating();

Algorithm rayCells();
Algorithm rayCellsDda();
Algorithm rayExact();

Algorithm components();
Algorithm scale();
Algorithm magnitude();
Algorithm direction();
Algorithm normalize();
Algorithm normals();

Algorithm add();
Algorithm subtract();
Algorithm dot();
Algorithm angleBetween();
Algorithm project();
Algorithm reflect();

Algorithm rimAdd();
Algorithm rimReplace();
Algorithm leadingPoint();
Algorithm pushOut();
Algorithm swept();

Algorithm slopeIntercept();
Algorithm parametric();
Algorithm hugeSlope();

/// The `trace` of an entry whose explanation is the class T.
template <class T, auto... Options>
std::unique_ptr<Trace> explainedBy(const Subject& subject) {
    return std::make_unique<T>(subject, Options...);
}

} // namespace chalkline::entry
