#pragma once

#include "core/scene/scene.h"

namespace chalkline {

/// What came of reading a file.
struct Loaded {
    Scene scene;
    std::vector<std::string> skipped; ///< What the file held that the scene does not, in words.
    bool isNative = false;            ///< It is a scene file, so saving may write back to it.
    bool isTable = false;             ///< So it could be read another way.
    bool isDrawing = false; ///< What matters is which way up it looks, and not its coordinates.
    std::vector<std::string> changes; ///< Where the scene departs from the file, a sentence each.
};

/// What the rows of a table become.
enum class TableUse { Polygon, Points, Vectors };

} // namespace chalkline
