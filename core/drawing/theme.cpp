#include "core/drawing/theme.h"

#include <algorithm>
#include <cmath>

namespace chalkline {

namespace {

/// As the Web Content Accessibility Guidelines define it.
double luminanceOf(std::uint32_t rgb) {
    const auto linear = [rgb](unsigned shift) {
        const double part = (rgb >> shift & 0xFFU) / 255.0;
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

Rgba withContrast(Ink custom, double least, const Theme& theme) {
    constexpr int steps = 20;
    const std::uint32_t wanted = static_cast<std::uint32_t>(custom) & ~customInkBit;
    const std::uint32_t plain = theme.mark(Ink::Black).rgb;
    const bool hasColours = theme.mark(Ink::Blue).rgb != plain;
    const double paper = luminanceOf(theme.mark(Ink::Paper).rgb) + 0.05;
    for (int step = 0; hasColours && step < steps; ++step) {
        std::uint32_t mixed = 0;
        for (const unsigned shift : {16U, 8U, 0U})
            mixed |=
                ((wanted >> shift & 0xFFU) * (steps - step) + (plain >> shift & 0xFFU) * step) /
                    steps
                << shift;
        const double ratio = (luminanceOf(mixed) + 0.05) / paper;
        if (std::max(ratio, 1 / ratio) >= least)
            return {mixed};
    }
    return {plain};
}

} // namespace

Rgba Theme::mark(Ink ink) const {
    return ink > Ink::Paper ? withContrast(ink, 3, *this)
                            : inks.at(static_cast<std::size_t>(ink)).mark;
}

Rgba Theme::text(Ink ink) const {
    return ink > Ink::Paper ? withContrast(ink, 4.5, *this)
                            : inks.at(static_cast<std::size_t>(ink)).text;
}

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

const Theme& themeOf(ThemeId id) {
    // Blue, vermilion, green, purple, orange, sky, black, muted and highlight serve for text too.
    const auto make = [](const std::array<std::uint32_t, 9>& colours, std::uint32_t axis,
                         std::uint32_t grid, std::uint32_t paper) {
        Theme theme;
        for (std::size_t i = 0; i < colours.size(); ++i)
            theme.inks.at(i) = {{colours.at(i)}, {colours.at(i)}};
        const Rgba muted = theme.text(Ink::Muted);
        theme.inks[static_cast<std::size_t>(Ink::Axis)] = {{axis}, muted};
        theme.inks[static_cast<std::size_t>(Ink::Grid)] = {{grid}, muted};
        theme.inks[static_cast<std::size_t>(Ink::Paper)] = {{paper}, {paper}};
        return theme;
    };
    static const std::array<Theme, allThemes.size()> themes{
        lightTheme(),
        make({0x5AAEF0, 0xFF8F4D, 0x3DCFA0, 0xE79CCB, 0xF2B434, 0x9ADCFF, 0xEEF1F6, 0xA9B3C4,
              0xFFD24D},
             0x717C8F, 0x272E3B, 0x151A23),
        make({0x6CC0FF, 0xFFA366, 0x4DF0B4, 0xFFA8E0, 0xFFC83D, 0xB8ECFF, 0xFFFFFF, 0xE0E0E0,
              0xFFFF33},
             0xC0C0C0, 0x3A3A3A, 0x000000),
        make({0, 0, 0, 0, 0, 0x909090, 0, 0, 0}, 0x555555, 0xD4D4D4, 0xFFFFFF)};
    return themes.at(static_cast<std::size_t>(id));
}

std::string_view idOf(ThemeId id) {
    constexpr std::array<std::string_view, allThemes.size()> ids{"light", "dark", "high-contrast",
                                                                 "black-and-white"};
    return ids.at(static_cast<std::size_t>(id));
}

Theme thumbnailOf(Theme theme) {
    theme.markScale *= 0.58;
    theme.textScale *= 0.75;
    return theme;
}

} // namespace chalkline
