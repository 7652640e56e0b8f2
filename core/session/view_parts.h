#pragma once

#include "core/session/view.h"

/// The parts of a view that lie over the canvas.
namespace chalkline {

class Document;

/// The first few visible sliders. One that is selected always gets a place.
std::vector<SliderView> slidersOf(const Document& document);
/// None unless a ball's contact is being stepped through, and is too small to see.
std::optional<CloseUpView> closeUpOf(const Document& document, const Camera& camera);

} // namespace chalkline
