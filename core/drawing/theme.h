#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace chalkline {

struct Rgba {
    std::uint32_t rgb = 0; ///< 0xRRGGBB
    double alpha = 1;

    constexpr Rgba faded(double opacity) const { return {rgb, alpha * opacity}; }
    bool operator==(const Rgba&) const = default;
};

/// The part that a colour plays. A theme says what it looks like.
enum class Ink {
    Blue,
    Vermilion,
    Green,
    Purple,
    Orange,
    Sky,
    Black,
    Muted,     ///< Constructions and ticks.
    Highlight, ///< What to look at now.
    Axis,
    Grid,
    Paper,
};

/// An ink outside the palette, from 0xRRGGBB. A theme lightens or darkens it until it can be read.
constexpr std::uint32_t customInkBit = 1U << 24U;
constexpr Ink inkOfRgb(std::uint32_t rgb) {
    return static_cast<Ink>(customInkBit | rgb);
}

enum class Weight { Hairline, Thin, Normal, Bold, Glow };

struct Theme {
    struct Pair {
        Rgba mark; ///< For object inks, at least 3:1 against the paper.
        Rgba text; ///< At least 4.5:1.
    };

    std::array<Pair, static_cast<std::size_t>(Ink::Paper) + 1> inks;
    double markScale = 1; ///< Multiplies stroke widths, arrowheads and dots.
    double textScale = 1;

    Rgba mark(Ink ink) const;
    Rgba text(Ink ink) const;
    double width(Weight weight) const;
};

/// Okabe-Ito on white, darkened where the original has too little contrast.
const Theme& lightTheme();

enum class ThemeId { Light, Dark, HighContrast, BlackAndWhite };
inline constexpr std::array allThemes{ThemeId::Light, ThemeId::Dark, ThemeId::HighContrast,
                                      ThemeId::BlackAndWhite};

const Theme& themeOf(ThemeId id);
/// "light", "high-contrast" and so on, as on the command line.
std::string_view idOf(ThemeId id);

/// The theme with finer marks, for the small pictures in panels.
Theme thumbnailOf(Theme theme);

} // namespace chalkline
