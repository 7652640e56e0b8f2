#pragma once

#include "core/drawing/math.h"
#include "core/drawing/picture.h"

namespace chalkline {

enum class Fractions { Stacked, Slashed };

struct MathStyle {
    Font font;
    Fractions fractions;
    const Theme& theme;
    const TextMetrics& metrics;
};

/// Typeset mathematics. It starts at x = 0, and y = 0 is the level of a minus sign.
struct Typeset {
    std::vector<Element> elements;
    double width = 0;
    double above = 0;
    double below = 0;

    double height() const { return above + below; }

    /// Adds another piece with its origin at `at`, and grows to hold it.
    void place(Typeset piece, Vec2 at);
    void append(Typeset piece) { place(std::move(piece), {width, 0}); }
};

Typeset typeset(const Math& math, const MathStyle& style);

/// Sets each line of pieces, breaking between pieces where it would be wider than `width`. The
/// result has its top at y = 0.
Typeset typesetLines(const std::vector<std::vector<Math>>& lines, double width,
                     const MathStyle& style);

} // namespace chalkline
