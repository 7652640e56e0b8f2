#pragma once

#include "core/geometry/polygon.h"

#include <span>

namespace chalkline {

/// A polygon's edges sorted into horizontal bands, for asking about many points.
class EdgeBands {
public:
    explicit EdgeBands(const Polygon& polygon);

    /// Every edge that reaches the height y, and some that come near it.
    std::span<const Segment> near(double y) const;

private:
    std::size_t bandOf(double y) const;

    Box m_bounds;
    std::size_t m_bandCount = 1;
    std::vector<std::size_t> m_starts; ///< Band i is m_edges[m_starts[i], m_starts[i + 1]).
    std::vector<Segment> m_edges;
};

} // namespace chalkline
