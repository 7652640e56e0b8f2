#pragma once

#include "core/drawing/theme.h"
#include "core/geometry/polygon.h"

#include <optional>
#include <string>
#include <variant>

namespace chalkline {

/// Has round caps and joins, except that dashes end square.
struct Pen {
    Rgba colour;
    double width = 1;
    double dash = 0; ///< The length of a dash, or 0 for a solid line.

    double gap() const { return std::max(dash * 0.75, dash > 0 ? width * 1.5 : 0); }
};

struct Font {
    double size = 14; ///< In pixels.
    bool bold = false;

    bool operator==(const Font&) const = default;
};

/// What every screen and file format must be able to draw. All in page units.
namespace page {

struct Lines {
    std::vector<std::vector<Vec2>> runs;
    Pen pen;
};

struct Area {
    std::vector<Ring> rings;
    Rgba colour;
    FillRule fillRule = FillRule::NonZero;
};

struct Circle {
    Vec2 centre;
    double radius;
    Rgba fill;
    std::optional<Pen> pen;
};

/// One line of text.
struct Words {
    Box box; ///< One line high.
    std::string text;
    Font font;
    Rgba colour;
    Rgba halo;

    bool operator==(const Words&) const = default;

    /// The left end of the baseline, placed so that digits are centred in the box.
    Vec2 origin() const { return {box.min.x, box.centre().y + font.size * 0.364}; }
    double haloWidth() const { return font.size / 4; }
};

/// A palette image that has a pixel for each page unit.
struct Mask {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels; ///< Row by row, each an index into the palette.
    std::vector<Rgba> palette;
    Vec2 at; ///< Its top left corner.
};

} // namespace page

using Element = std::variant<page::Lines, page::Area, page::Circle, page::Words, page::Mask>;

/// A finished drawing, back to front. It knows nothing of scenes.
struct Picture {
    Vec2 size;
    std::vector<Element> elements;

    void add(Element element) { elements.push_back(std::move(element)); }
    void append(Picture other);
};

/// The box round everything that is inked, stroke widths included.
Box inkBounds(const Picture& picture);

/// How wide text will be. The application supplies it, since the core has no fonts.
class TextMetrics {
public:
    virtual ~TextMetrics() = default;
    virtual double width(const std::string& line, Font font) const = 0;
};

constexpr double lineHeight(Font font) {
    return font.size * 1.25;
}

} // namespace chalkline
