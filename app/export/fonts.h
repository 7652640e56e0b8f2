#pragma once

#include "core/drawing/picture.h"

#include <QFont>
#include <QGlyphRun>

namespace chalkline {

/// The bundled font, loaded on first use. Needs a QGuiApplication.
QFont bundledFont(int pixelSize, QFont::Weight weight = QFont::Normal);

QFont toQFont(Font font);

/// Measures text in the bundled font.
const TextMetrics& bundledMetrics();

struct ShapedLine {
    QList<QGlyphRun> runs;
    double ascent = 0;
};

/// Good until the next call. Lines are remembered, since most are the same from frame to frame.
const ShapedLine& shapedLine(const std::string& text, Font font);

} // namespace chalkline
