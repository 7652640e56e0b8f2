#include "core/geometry/edge_bands.h"

#include <numeric>

namespace chalkline {

EdgeBands::EdgeBands(const Polygon& polygon) : m_bounds(boundsOf(polygon)) {
    // Choose the count so that few edges are in more than one band, however spiky the shape.
    constexpr double edgeHeightsPerBand = 8;
    double climb = 0;
    for (const Segment edge : polygon.edges())
        climb += std::abs(edge.to.y - edge.from.y);
    if (climb > 0) {
        const double share = m_bounds.size().y / climb / edgeHeightsPerBand;
        m_bandCount += static_cast<std::size_t>(static_cast<double>(vertexCount(polygon)) * share);
    }

    const auto forEachEntry = [&](auto&& visit) {
        for (const Segment edge : polygon.edges()) {
            const std::size_t last = bandOf(std::max(edge.from.y, edge.to.y));
            for (auto band = bandOf(std::min(edge.from.y, edge.to.y)); band <= last; ++band)
                visit(band, edge);
        }
    };
    m_starts.assign(m_bandCount + 1, 0);
    forEachEntry([&](std::size_t band, const Segment&) { ++m_starts[band]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_edges.resize(m_starts.back());
    forEachEntry([&](std::size_t band, const Segment& edge) { m_edges[--m_starts[band]] = edge; });
}

std::span<const Segment> EdgeBands::near(double y) const {
    if (y < m_bounds.min.y || y > m_bounds.max.y)
        return {};
    const std::size_t band = bandOf(y);
    return {m_edges.data() + m_starts[band], m_starts[band + 1] - m_starts[band]};
}

// Rounding does no harm here: the result never falls as y rises, which is all that `near` needs.
std::size_t EdgeBands::bandOf(double y) const {
    if (m_bandCount == 1)
        return 0;
    const double fraction = (y - m_bounds.min.y) / m_bounds.size().y;
    const auto band = static_cast<int>(fraction * static_cast<int>(m_bandCount));
    return std::min(static_cast<std::size_t>(band), m_bandCount - 1);
}

} // namespace chalkline
