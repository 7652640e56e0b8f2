#pragma once

#include "app/files/geogebra/construction.h"
#include "core/scene/object.h"

namespace chalkline::geogebra {

/// Apart from any condition.
bool isShown(const Element& element);
bool showsLabel(const Element& element);

std::optional<Colour> colourOf(const Element& element);
Style styleOf(const Element& element);

/// Where a text is that is placed on the screen, and not in the plane.
Vec2 placeOnScreen(const Element& text, const Element& view);

/// With the commonest marks of LaTeX taken out, since a note is plain text.
std::string withoutLatex(const std::string& text);

} // namespace chalkline::geogebra
