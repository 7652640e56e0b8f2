#pragma once

#include "app/files/geogebra/construction.h"
#include "app/files/geogebra/term.h"
#include "core/scene/object.h"

/// The results that GeoGebra left in the file.
namespace chalkline::geogebra {

/// None for a type that has no counterpart.
std::optional<Sort> sortOf(const Element& element);

/// What it came to. A segment or a ray has only its line stored, and a polygon nothing.
std::optional<Shape> storedShapeOf(const Element& element);

/// Whether a result is what is stored, or is undefined where that is. Where nothing is, any will
/// do.
bool agreesWith(const Element& element, const TypedQuantity& result);

} // namespace chalkline::geogebra
