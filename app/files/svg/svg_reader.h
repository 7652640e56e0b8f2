#pragma once

#include "app/files/import.h"

#include <QByteArray>

namespace chalkline {

/// The scene that Chalkline put inside a picture that it exported.
struct EmbeddedScene {
    QByteArray json;
};

/// Gives a polygon for each closed or filled shape, and a wall for each open stroke, in the
/// picture's own units with y down.
Result<std::variant<Loaded, EmbeddedScene>> readSvg(const QByteArray& text);

} // namespace chalkline
