#pragma once

#include "core/pages/exhibit.h"

namespace chalkline {

/// What the panels show side by side, as rows of cards at this width. The height is 0 if there is
/// nothing to show.
Picture layoutResultCards(const Scene& scene, const Focus& focus, const Notation& notation,
                          double width, const Sheet& sheet);

} // namespace chalkline
