#pragma once

#include "core/drawing/layout.h"

namespace chalkline {

/// The sheet's camera, moved and zoomed so that the whole figure is on the page with its
/// arrowheads, notes and labels, and `margin` pixels to spare. The page keeps its size. For the
/// sake of text, it zooms out threefold at most.
Camera cameraFitting(const Figure& figure, Sheet sheet, double margin, double greatestScale);

/// A camera at the sheet's zoom whose page is just large enough for the whole figure.
Camera cameraEnclosing(const Figure& figure, Sheet sheet, double margin);

} // namespace chalkline
