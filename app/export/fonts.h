#pragma once

#include "core/drawing/picture.h"

#include <QFont>

namespace chalkline {

/// The bundled font, loaded on first use. Needs a QGuiApplication.
QFont bundledFont(int pixelSize, QFont::Weight weight = QFont::Normal);

QFont toQFont(Font font);

/// Measures text in the bundled font.
const TextMetrics& bundledMetrics();

} // namespace chalkline
