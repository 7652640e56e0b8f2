#pragma once

#include "core/drawing/markup.h"
#include "core/drawing/picture.h"

#include <functional>

/// Pictures as SVG, for files and for web pages.
namespace chalkline {

/// Gives a mask as a data URL, since the core writes no image format.
using MaskEncoder = std::function<std::string(const page::Mask&)>;

/// It relies on the root for the font family, and for round caps and joins.
void addSvgElement(Markup& parent, const Element& element, const MaskEncoder& encode);

/// The root, with nothing in it yet. It scales to whatever size it is given.
Markup svgRoot(Vec2 size, std::string fontFamily);

/// What an SVG file has besides its picture.
struct SvgFile {
    std::string title;
    std::string description;
    std::optional<Rgba> paper;
    std::optional<Vec2> millimetres; ///< Its size, if that is not the picture's in pixels.
    Markup metadata;
};

Markup svgDocument(const Picture& picture, const SvgFile& file, const MaskEncoder& encode);

std::string svgNumber(double value);
/// "#0072b2". The alpha is left out.
std::string svgColour(Rgba colour);

} // namespace chalkline
