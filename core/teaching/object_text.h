#pragma once

#include "core/scene/scene.h"
#include "core/teaching/notation.h"

namespace chalkline {

/// A few words or numbers to stand beside an object's name: "(4, 3)" or "5 vertices".
std::string summaryOf(const Shape& shape, const Notation& notation = {});

/// The same, with a derived object's exact value, and with any unit.
std::string summaryOfObject(const Object& object, const Notation& notation);

/// The value that a label gives: "49 N", "(1, 2)", a segment's length or a polygon's area.
Shown measureText(const Object& object, const Notation& notation);
/// "W = 49 N", "A(1, 2)" or "l: y = 2x".
std::string namedMeasure(const std::string& name, const Object& object, const Notation& notation);
/// Its caption, or else its name, for a line of plain text.
std::string titleOfObject(const Object& object, const Scene& scene, const Notation& notation);
/// A caption or a note with the values of its formulas in braces.
std::string liveText(const std::string& text, const Scene& scene, const Notation& notation);

/// A formula with the values of its inputs put in: "= 2(3, 4) - (2, −3)". Empty if it has none.
std::string substitutionText(const Formula& formula, const Scene& scene, Notation notation);

/// For a screen reader. A vector is its magnitude, its direction, and then its components.
std::string spokenText(const Object& object, const Notation& notation = {});
/// The same, with only what can be read off the grid.
std::string spokenSummary(const Object& object, const Notation& notation);

/// "w = (5√3, 5) ≈ (8.66, 5)", or why the object has no value.
std::string valueSentence(const Object& object, const Notation& notation);

} // namespace chalkline
