#pragma once

#include "core/drawing/theme.h"

#include <QColor>
#include <QIcon>

/// The colours and icons of the window round the canvas. resources/window.qss repeats the colours.
namespace chalkline::look {

constexpr QColor text{0x1B, 0x22, 0x30};
constexpr QColor muted{0x5D, 0x67, 0x79};
constexpr QColor accent{0x00, 0x72, 0xB2};
constexpr QColor accentText{0x00, 0x66, 0xA0};
constexpr QColor accentWash{0xDF, 0xEC, 0xF6};
constexpr QColor border{0xDD, 0xE1, 0xE8};
constexpr QColor chrome{0xF6, 0xF7, 0xF9};
constexpr QColor paper{0xFF, 0xFF, 0xFF};
constexpr QColor attentionWash{0xFD, 0xF1, 0xDB};
constexpr QColor problem{0xB4, 0x23, 0x18};

constexpr int textSize = 13;
constexpr int panelMargin = 12;

QColor textColour(Ink ink);
QColor markColour(Ink ink);

/// An icon from resources/icons, in this colour, or in the accent colour while it is on.
QIcon icon(const QString& name, const QColor& colour = text);

/// A tooltip that shows the text as it is, however much it looks like HTML.
QString plainToolTip(const QString& plain);

} // namespace chalkline::look
