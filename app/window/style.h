#pragma once

#include "core/drawing/theme.h"

namespace chalkline {

/// Gives the application its style, font and icon, the same on every desktop.
void applyStyle();

/// Sets the palette and the style sheet.

void applyTheme(ThemeId theme);

} // namespace chalkline
