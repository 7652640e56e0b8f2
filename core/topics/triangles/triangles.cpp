#include "core/topics/triangles/triangles.h"

#include "core/geometry/predicates.h"
#include "core/geometry/vector_math.h"

#include <map>
#include <numeric>

namespace chalkline {

namespace {

/// Positive if the origin is inside the circle through three points that turn left.
template <class Point>
auto circleDeterminant(const Point& a, const Point& b, const Point& c) {
    return dot(a, a) * cross(b, c) + dot(b, b) * cross(c, a) + dot(c, c) * cross(a, b);
}

/// The first corner that is left, other than the ear's own, to lie in it or on its rim.
std::optional<std::size_t> spoilerOf(const Facet& ear, std::span<const std::size_t> left,
                                     const SimpleRing& ring, std::size_t& turns) {
    const auto isWithin = [&](std::size_t from, std::size_t to, std::size_t p) {
        ++turns;
        return ring.turnAt(from, to, p) >= 0;
    };
    const auto [a, b, c] = ear;
    for (const std::size_t p : left)
        if (p != a && p != b && p != c && isWithin(c, a, p) && isWithin(a, b, p) &&
            isWithin(b, c, p))
            return p;
    return std::nullopt;
}

EarTrial tryEar(const Facet& ear, std::span<const std::size_t> left, const SimpleRing& ring,
                std::size_t& turns) {
    ++turns;
    if (ring.turnAt(ear[0], ear[1], ear[2]) <= 0)
        return {EarTrial::Event::NotConvex, ear};
    if (const auto spoiler = spoilerOf(ear, left, ring, turns))
        return {EarTrial::Event::Spoiled, ear, *spoiler};
    return {EarTrial::Event::Clipped, ear};
}

std::vector<std::size_t> indicesOf(const SimpleRing& ring) {
    std::vector<std::size_t> indices(ring.corners().size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

} // namespace

std::optional<SimpleRing> SimpleRing::of(const Polygon& polygon, ExactPlaces places) {
    Ring corners = polygon.rings.front();
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    dropClosingVertex(corners);
    SimpleRing ring(std::move(corners), std::move(places));
    const std::size_t count = ring.m_corners.size();
    if (polygon.rings.size() > 1 || count < 3 || ring.meetsItself())
        return std::nullopt;
    const auto least =
        std::min_element(ring.m_corners.begin(), ring.m_corners.end(),
                         [](Vec2 a, Vec2 b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); });
    const auto i = static_cast<std::size_t>(least - ring.m_corners.begin());
    const int turn = ring.turnAt((i + count - 1) % count, i, (i + 1) % count);
    if (turn < 0)
        std::reverse(ring.m_corners.begin(), ring.m_corners.end());
    return turn == 0 ? std::nullopt : std::optional(std::move(ring));
}

bool SimpleRing::meetsItself() const {
    const std::size_t count = m_corners.size();
    const auto next = [&](std::size_t i) { return i + 1 == count ? 0 : i + 1; };
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < count; ++i)
        boxes.push_back(Box::around(m_corners[i], m_corners[next(i)]));
    // Every corner starts an edge, so a touch is always some edge's start lying on another edge.
    const auto startsOn = [&](std::size_t i, std::size_t j) {
        return i != next(j) && boxes[j].contains(m_corners[i]) && turnAt(j, next(j), i) == 0;
    };
    const auto straddles = [&](std::size_t i, std::size_t j) {
        return turnAt(j, next(j), i) * turnAt(j, next(j), next(i)) < 0;
    };
    for (std::size_t i = 0; i < count; ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (boxes[i].meets(boxes[j]) &&
                (startsOn(i, j) || startsOn(j, i) || (straddles(i, j) && straddles(j, i))))
                return true;
    return false;
}

int SimpleRing::turnAt(std::size_t a, std::size_t b, std::size_t c) const {
    return m_places.isPlain() ? orientation(m_corners[a], m_corners[b], m_corners[c])
                              : m_places.turnAt(m_corners[a], m_corners[b], m_corners[c]);
}

bool SimpleRing::isInCircle(std::size_t a, std::size_t b, std::size_t c, std::size_t d) const {
    constexpr double doubt = 1e-10;
    const Vec2 centre = m_corners[d];
    const std::array arms{m_corners[a] - centre, m_corners[b] - centre, m_corners[c] - centre};
    const double size = length(arms[0]) + length(arms[1]) + length(arms[2]);
    const double scale = size * size * size * (size + length(centre));
    if (const double roughly = circleDeterminant(arms[0], arms[1], arms[2]);
        std::isnormal(doubt * scale) && std::abs(roughly) > doubt * scale)
        return roughly > 0;
    const auto arm = [&](std::size_t i) { return m_places.of(m_corners[i]) - m_places.of(centre); };
    return signAtScale(circleDeterminant(arm(a), arm(b), arm(c)), scale) > 0;
}

Triangulation earClipping(const SimpleRing& ring, const Watcher<EarMoment>& watch) {
    Triangulation made;
    std::vector<std::size_t> left = indicesOf(ring);
    // A corner that is no ear stays so until a neighbour is cut off.
    std::vector<bool> hasFailed(left.size());
    // Only rounded corners could leave it with no ear, and so go all the way round.
    for (std::size_t i = 0, passed = 0; left.size() > 2 && passed <= 2 * left.size(); ++passed) {
        const std::size_t before = (i + left.size() - 1) % left.size();
        const std::size_t after = (i + 1) % left.size();
        const Facet ear{left[before], left[i], left[after]};
        if (hasFailed[ear[1]]) {
            i = after;
            continue;
        }
        const EarTrial trial = tryEar(ear, left, ring, made.turns);
        if (watch.stopsAt({trial, made.triangles, left}))
            break;
        hasFailed[ear[1]] = true;
        if (trial.event != EarTrial::Event::Clipped)
            continue;
        made.triangles.push_back(ear);
        hasFailed[ear[0]] = hasFailed[ear[2]] = false;
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(i));
        i %= left.size();
        passed = 0;
    }
    return made;
}

std::vector<EarTrial> trialsOfCorners(const SimpleRing& ring) {
    const std::vector<std::size_t> all = indicesOf(ring);
    std::vector<EarTrial> trials;
    trials.reserve(all.size());
    std::size_t turns = 0;
    for (const std::size_t i : all)
        trials.push_back(
            tryEar({(i + all.size() - 1) % all.size(), i, (i + 1) % all.size()}, all, ring, turns));
    return trials;
}

Triangulation edgeFlips(const SimpleRing& ring, Triangulation ears,
                        const Watcher<FlipMoment>& watch) {
    using Edge = std::pair<std::size_t, std::size_t>;
    struct Side {
        std::size_t triangle;
        std::size_t apex;
    };
    Triangulation made = std::move(ears);
    std::map<Edge, Side> sides; // What is to the left of each edge.
    const auto put = [&](std::size_t index, Facet corners) {
        made.triangles[index] = corners;
        for (std::size_t k = 0; k < corners.size(); ++k)
            sides[{corners.at(k), corners.at((k + 1) % 3)}] = {index, corners.at((k + 2) % 3)};
    };
    std::vector<Edge> suspects;
    for (std::size_t i = 0; i < made.triangles.size(); ++i) {
        put(i, made.triangles[i]);
        suspects.emplace_back(made.triangles[i][2], made.triangles[i][0]);
    }
    while (!suspects.empty()) {
        const auto [a, b] = suspects.back();
        suspects.pop_back();
        if (!sides.contains({a, b}) || !sides.contains({b, a}))
            continue;
        const auto [near, c] = sides.at({a, b});
        const auto [far, d] = sides.at({b, a});
        const bool flips = ring.isInCircle(a, b, c, d);
        ++made.circles;
        if (watch.stopsAt({{a, b, c, d}, flips, made.triangles, suspects.size()}))
            break;
        if (!flips)
            continue;
        ++made.flips;
        sides.erase({a, b});
        sides.erase({b, a});
        put(near, {a, d, c});
        put(far, {d, b, c});
        suspects.insert(suspects.end(), {{a, d}, {d, b}, {b, c}, {c, a}});
    }
    return made;
}

Triangulation fanOf(const SimpleRing& ring) {
    Triangulation made;
    for (std::size_t i = 2; i < ring.corners().size(); ++i, ++made.turns)
        if (ring.turnAt(0, i - 1, i) != 0)
            made.triangles.push_back({0, i - 1, i});
    return made;
}

} // namespace chalkline
