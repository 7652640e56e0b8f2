#pragma once

#include "core/drawing/picture.h"

#include <QByteArray>

namespace chalkline {

/// SVG with real text, on a background of `paper`.
QByteArray writeSvg(const Picture& picture, Rgba paper, const std::string& title);

} // namespace chalkline
