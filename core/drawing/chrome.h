#pragma once

#include "core/drawing/theme.h"

/// The colours of what lies round the canvas, the same in every host.
namespace chalkline {

/// As the style sheets call them.
inline constexpr std::array chromeNames{"text",       "muted",      "faint",         "accent",
                                        "accentText", "accentWash", "border",        "edge",
                                        "chrome",     "paper",      "attentionWash", "problem"};

/// 0xRRGGBB, in the order of their names.
using ChromeColours = std::array<std::uint32_t, chromeNames.size()>;

constexpr ChromeColours chromeOf(ThemeId id) {
    if (id == ThemeId::Dark)
        return {0xEEF1F6, 0xA9B3C4, 0x6B7587, 0x5AAEF0, 0x7DC1F7, 0x1F3850,
                0x343D4D, 0x4A5468, 0x1E2531, 0x151A23, 0x40351B, 0xFF9A8F};
    if (id == ThemeId::HighContrast)
        return {0xFFFFFF, 0xE0E0E0, 0x8C8C8C, 0x6CC0FF, 0x9AD5FF, 0x002B4D,
                0x8C8C8C, 0xC0C0C0, 0x000000, 0x000000, 0x3D3300, 0xFFB0A8};
    return {0x1B2230, 0x5D6779, 0x9AA2B0, 0x0072B2, 0x0066A0, 0xDFECF6,
            0xDDE1E8, 0xC9CFD9, 0xF6F7F9, 0xFFFFFF, 0xFDF1DB, 0xB42318};
}

} // namespace chalkline
