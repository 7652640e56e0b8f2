#pragma once

#include "core/drawing/theme.h"

namespace chalkline {

/// Gives the application its font, palette, style sheet and icon, the same on every desktop.
void applyStyle();

void applyTheme(ThemeId theme);

} // namespace chalkline
