#pragma once

#include "core/scene/scene.h"
#include "core/teaching/notation.h"

namespace chalkline {

/// A few words or numbers to stand beside an object's name: "(4, 3)" or "5 vertices".
std::string summaryOf(const Shape& shape, const Notation& notation = {});

/// A formula with the values of its inputs put in: "= 2(3, 4) - (2, −3)". Empty if it has none.
std::string substitutionText(const Formula& formula, const Scene& scene, Notation notation);

/// For a screen reader. A vector is its magnitude, its direction, and then its components.
std::string spokenText(const Object& object);

/// "w = (5√3, 5) ≈ (8.66, 5)", or why the object has no value.
std::string valueSentence(const Object& object, const Notation& notation);

} // namespace chalkline
