#pragma once

namespace chalkline {

/// Gives the application its font, palette, style sheet and icon, the same on every desktop.
void applyStyle();

} // namespace chalkline
