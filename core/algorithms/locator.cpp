#include "core/algorithms/locator.h"

#include <utility>

// A corner of the grid may lie on an edge. It then counts as lying a hair towards +x and a far
// finer hair towards +y, which is also what `meetRay`'s rule about ends amounts to.
namespace chalkline {
namespace {

std::vector<Segment> edgeListOf(const Polygon& polygon) {
    std::vector<Segment> edges;
    edges.reserve(vertexCount(polygon));
    for (const Segment edge : polygon.edges())
        edges.push_back(edge);
    return edges;
}

std::size_t squaresFor(std::size_t edges, std::optional<std::size_t> probes) {
    constexpr std::size_t squaresPerEdge = 2;
    constexpr std::size_t squaresPerProbe = 16;
    return std::min(edges * squaresPerEdge, probes.value_or(edges) * squaresPerProbe);
}

/// What an edge adds to the winding number at p.
int turnsAt(const Segment& edge, Vec2 p) {
    return turnsOf(meetRay(edge, p));
}

/// How the edge changes the winding number on the way from `low` straight up to `high`.
int turnsGoingUp(const Segment& edge, Vec2 low, Vec2 high) {
    const bool runsRight = edge.from.x < edge.to.x;
    const Vec2 left = runsRight ? edge.from : edge.to;
    const Vec2 right = runsRight ? edge.to : edge.from;
    if (low.x < left.x || low.x >= right.x)
        return 0;
    const auto isAbove = [&](Vec2 p) {
        const int side = orientation(left, right, p);
        return side > 0 || (side == 0 && right.y <= left.y) ? 1 : 0;
    };
    return (isAbove(high) - isAbove(low)) * (runsRight ? 1 : -1);
}

/// `meetRay` on rationals, without telling apart the ways to miss.
EdgeMeeting meetRayExactly(const Segment& edge, const ExactVec2& p) {
    const ExactVec2 a = exact(edge.from) - p;
    const ExactVec2 b = exact(edge.to) - p;
    const int side = cross(a, b).sign();
    if (side == 0 && dot(a, b).sign() <= 0)
        return EdgeMeeting::HoldsPoint;
    if (a.y.sign() <= 0 && b.y.sign() > 0 && side > 0)
        return EdgeMeeting::CrossesUp;
    if (b.y.sign() <= 0 && a.y.sign() > 0 && side < 0)
        return EdgeMeeting::CrossesDown;
    return EdgeMeeting::NotLevel;
}

Box rayFrom(Vec2 p) {
    return {p, {Box::far, p.y}};
}

} // namespace

Locator::Locator(const Polygon& polygon, std::optional<std::size_t> probes)
    : m_edges(edgeListOf(polygon)), m_sectors(m_edges, squaresFor(m_edges.size(), probes)),
      m_squares(m_sectors.columns() * m_sectors.rows()), m_fillRule(polygon.fillRule) {
    for (std::size_t start = 0; const Ring& ring : polygon.rings)
        m_ringStarts.push_back(std::exchange(start, start + ring.size()));

    // Each row is walked from beyond the polygon, where the number is 0, towards -x.
    for (std::size_t row = 0; row < m_sectors.rows(); ++row) {
        int turns = 0;
        for (std::size_t column = m_sectors.columns(); column-- > 0;) {
            const auto listed = m_sectors.at(column, row);
            m_squares[row * m_sectors.columns() + column] = {turns, !listed.empty()};
            const Vec2 from = anchorOf(column, row);
            const Vec2 to = m_sectors.corner(column, row);
            for (const std::uint32_t edge : listed)
                turns += turnsAt(m_edges[edge], to) - turnsAt(m_edges[edge], from);
        }
    }
}

Vec2 Locator::anchorOf(std::size_t column, std::size_t row) const {
    const Vec2 corner = m_sectors.corner(column + 1, row);
    const bool isLast = column + 1 == m_sectors.columns();
    return {isLast ? m_sectors.bounds().max.x : corner.x, corner.y};
}

// The way goes up from the anchor, and then across to p.
std::optional<int> Locator::turnsFromAnchor(Vec2 p, std::size_t column, std::size_t row) const {
    const Vec2 anchor = anchorOf(column, row);
    const Vec2 bend{anchor.x, p.y};
    int turns = m_squares[row * m_sectors.columns() + column].turns;
    for (const std::uint32_t index : m_sectors.at(column, row)) {
        const Segment& edge = m_edges[index];
        const EdgeMeeting meeting = meetRay(edge, p);
        if (meeting == EdgeMeeting::HoldsPoint)
            return std::nullopt;
        if (meeting != EdgeMeeting::NotLevel)
            turns += turnsOf(meeting) - turnsAt(edge, bend);
        turns += turnsGoingUp(edge, anchor, bend);
    }
    return turns;
}

WindingResult Locator::winding(Vec2 p) const {
    const std::optional<int> turns = turnsRound(p);
    return {locationOf(turns, FillRule::NonZero), turns.value_or(0)};
}

CrossingResult Locator::crossing(Vec2 p) const {
    int count = 0;
    forEachEdgeNear(rayFrom(p),
                    [&](const Segment& edge, VertexIndex) { count += std::abs(turnsAt(edge, p)); });
    return {locationOf(turnsRound(p), FillRule::EvenOdd), count};
}

Location Locator::locate(const ExactVec2& p) const {
    const Vec2 nearest = rounded(p);
    const bool isInTheClear =
        m_sectors.at(m_sectors.columnOf(nearest.x), m_sectors.rowOf(nearest.y)).empty();
    if (isInTheClear || exact(nearest) == p)
        return locate(nearest);

    int turns = 0;
    bool isOnEdge = false;
    forEachEdgeNear(rayFrom(nearest), [&](const Segment& edge, VertexIndex) {
        // Rounding keeps order, so an edge that is level with p is level with `nearest`.
        if (meetRay(edge, nearest) == EdgeMeeting::NotLevel)
            return;
        const EdgeMeeting meeting = meetRayExactly(edge, p);
        isOnEdge = isOnEdge || meeting == EdgeMeeting::HoldsPoint;
        turns += turnsOf(meeting);
    });
    return isOnEdge ? Location::Boundary : locationOf(turns, m_fillRule);
}

VertexIndex Locator::indexOf(std::uint32_t edge) const {
    const auto start = std::upper_bound(m_ringStarts.begin(), m_ringStarts.end(), edge) - 1;
    return {static_cast<std::size_t>(start - m_ringStarts.begin()), edge - *start};
}

} // namespace chalkline
