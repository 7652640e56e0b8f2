#pragma once

#include "app/files/import.h"

#include <QByteArray>

namespace chalkline {

struct FilteredSvg {
    QByteArray shapes; ///< SVG that refers to nothing outside itself.
    QByteArray scene;  ///< The one that Chalkline put inside, if any.
};

/// Takes out what is not a shape, such as text, images and scripts, and lists it as skipped.
/// Throws ReadFailure for bad XML, and for references that would multiply without bound.
FilteredSvg filterSvg(const QString& text, ImportBuilder& builder);

} // namespace chalkline
