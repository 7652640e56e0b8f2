#pragma once

#include "core/drawing/picture.h"

#include <QString>

class QXmlStreamWriter;

/// A picture's elements as SVG, for the SVG file and the web page.
namespace chalkline {

/// It relies on the root for the font family, and for round caps and joins.
void writeSvgElement(QXmlStreamWriter& xml, const Element& element);

QString svgNumber(double value);
QString svgColour(Rgba colour);

/// XML has no way to write most control characters, not even escaped, so they become spaces.
QString xmlText(const std::string& text);

} // namespace chalkline
