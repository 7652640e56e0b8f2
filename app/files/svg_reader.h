#pragma once

#include "app/files/import.h"

#include <QByteArray>

namespace chalkline {

/// Adds a polygon for each closed or filled shape, and a wall for each open stroke, in the
/// picture's own units with y down. Takes what `filterSvg` gives, and throws ReadFailure.
void readSvgShapes(const QByteArray& shapes, ImportBuilder& builder);

} // namespace chalkline
