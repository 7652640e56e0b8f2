#pragma once

#include "core/drawing/svg.h"

#include <QString>

class QXmlStreamWriter;

/// Writing out the core's SVG, for the SVG file and the web pages.
namespace chalkline {

void writeMarkup(QXmlStreamWriter& xml, const Markup& markup);

/// The same as text, for inside a page.
QString xmlOf(const Markup& markup);

/// A `MaskEncoder`.
std::string pngUrlOf(const page::Mask& mask);

/// XML has no way to write most control characters, not even escaped, so they become spaces.
QString xmlText(const std::string& text);

} // namespace chalkline
