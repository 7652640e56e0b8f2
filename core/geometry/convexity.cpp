#include "core/geometry/convexity.h"

#include "core/geometry/predicates.h"

#include "core/geometry/exact_places.h"
#include <array>

namespace chalkline {

namespace {

/// Orders points by x, then y. A convex ring runs up this order once and down it once.
bool comesBefore(Vec2 a, Vec2 b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

/// Whether the first `count` corners are all real ones, and do not all turn one way. It spares a
/// long outline from being copied.
bool startsBothWays(const Ring& ring, std::size_t count) {
    std::array<bool, 2> hasTurned{};
    for (std::size_t i = 0; i < count; ++i) {
        if (ring[i] == ring[i + 1])
            return false;
        if (const int turn = orientation(ring[i], ring[i + 1], ring[i + 2]); turn != 0)
            hasTurned.at(turn > 0 ? 1 : 0) = true;
    }
    return hasTurned[0] && hasTurned[1];
}

bool hasCrossingEdges(const Ring& ring) {
    const auto edge = [&](std::size_t i) { return Segment{ring[i], ring[(i + 1) % ring.size()]}; };
    for (std::size_t i = 0; i < ring.size(); ++i)
        for (std::size_t j = i + 2; j < ring.size(); ++j)
            if (crossProperly(edge(i), edge(j)))
                return true;
    return false;
}

} // namespace

Convexity convexityOf(const Polygon& polygon) {
    return convexityOf(polygon, {});
}

Convexity convexityOf(const Polygon& polygon, const ExactPlaces& vertices) {
    constexpr std::size_t mostVerticesToSearch = 500;
    if (polygon.rings.size() > 1)
        return Convexity::SeveralRings;

    if (vertices.isPlain() && polygon.rings.at(0).size() > 2 * mostVerticesToSearch &&
        startsBothWays(polygon.rings[0], mostVerticesToSearch))
        return Convexity::Concave;

    Ring ring = polygon.rings.at(0);
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back())
        ring.pop_back();

    bool turnsLeft = false;
    bool turnsRight = false;
    bool doublesBack = false;
    int reversals = 0;
    for (std::size_t i = 0; i < ring.size() && !(turnsLeft && turnsRight); ++i) {
        const Vec2 a = ring[i];
        const Vec2 b = ring[(i + 1) % ring.size()];
        const Vec2 c = ring[(i + 2) % ring.size()];
        const int turn = vertices.turnAt(a, b, c);
        const bool reverses = comesBefore(a, b) != comesBefore(b, c);
        turnsLeft = turnsLeft || turn > 0;
        turnsRight = turnsRight || turn < 0;
        doublesBack = doublesBack || (reverses && turn == 0);
        reversals += reverses ? 1 : 0;
    }

    if (!turnsLeft && !turnsRight)
        return Convexity::Flat;
    if ((turnsLeft && turnsRight) || doublesBack) {
        const bool crosses = ring.size() <= mostVerticesToSearch && hasCrossingEdges(ring);
        return crosses ? Convexity::SelfCrossing : Convexity::Concave;
    }
    // Always turning one way is not enough: a pentagram does, but goes round twice.
    return reversals == 2 ? Convexity::Convex : Convexity::SelfCrossing;
}

} // namespace chalkline
