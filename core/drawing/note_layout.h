#pragma once

#include "core/drawing/layout.h"

namespace chalkline {

/// The width that a note wraps at, in the sheet's pixels.
double wrapWidthOf(const mark::Note& note, const Sheet& sheet);

/// Its lines. A note too long for any page is cut short, with an ellipsis.
std::vector<page::Words> linesOf(const mark::Note& note, const Sheet& sheet);

/// The frame that shows that a note is selected, and the grip on it that drags its width.
Box noteFrame(const mark::Note& note, const Sheet& sheet);
Vec2 noteGrip(const mark::Note& note, const Sheet& sheet);
/// The `wrapWidth` that puts the grip there. All three are on the page.
double wrapWidthFor(const mark::Note& note, Vec2 grip, const Sheet& sheet);

} // namespace chalkline
