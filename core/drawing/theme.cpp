#include "core/drawing/theme.h"

#include <algorithm>

namespace chalkline {

double Theme::width(Weight weight) const {
    constexpr std::array widths{1.0, 1.5, 2.5, 5.0, 10.0};
    return std::max(1.0, widths.at(static_cast<std::size_t>(weight)) * markScale);
}

const Theme& lightTheme() {
    static const Theme theme{{{
        {{0x0072B2}, {0x0072B2}}, // Blue
        {{0xCC5500}, {0xBD4E00}}, // Vermilion
        {{0x00875F}, {0x007D58}}, // Green
        {{0xAA5590}, {0xA04C87}}, // Purple
        {{0xC48200}, {0x946200}}, // Orange
        {{0x3499D6}, {0x1A74AA}}, // Sky
        {{0x1B2230}, {0x1B2230}}, // Black
        {{0x5D6779}, {0x5D6779}}, // Muted
        {{0xCC8400}, {0x8F5D00}}, // Highlight
        {{0x8A93A3}, {0x5D6779}}, // Axis
        {{0xE9ECF1}, {0x5D6779}}, // Grid
        {{0xFFFFFF}, {0xFFFFFF}}, // Paper
    }}};
    return theme;
}

Theme thumbnailOf(Theme theme) {
    theme.markScale *= 0.58;
    theme.textScale *= 0.75;
    return theme;
}

} // namespace chalkline
