#pragma once

#include "core/geometry/polygon.h"

namespace chalkline {

/// How often an outline winds round the centre of each pixel.
struct WindingRaster {
    int width = 0;
    int height = 0;
    std::vector<int> numbers; ///< Row by row. Positive for turns from the page's +x towards its +y.
};

/// Scans rings that are in page coordinates. The cost is the pixels plus the rows that the edges
/// span, however often they cross each other.
WindingRaster rasteriseWinding(const std::vector<Ring>& rings, Vec2 pageSize);

/// How many of the lines' pieces pass through each pixel.
WindingRaster rasteriseLines(const std::vector<std::vector<Vec2>>& runs, Vec2 pageSize);
} // namespace chalkline
