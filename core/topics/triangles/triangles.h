#pragma once

#include "core/algorithms/watcher.h"
#include "core/geometry/exact_places.h"
#include "core/geometry/polygon.h"

#include <array>
#include <span>

/// Cutting a polygon into triangles.
namespace chalkline {

/// One ring that neither crosses nor touches itself, with positive area and no repeated vertex.
class SimpleRing {
public:
    /// None for any other polygon.
    static std::optional<SimpleRing> of(const Polygon& polygon, ExactPlaces places = {});

    const Ring& corners() const { return m_corners; }
    const ExactPlaces& places() const { return m_places; }
    Vec2 operator[](std::size_t index) const { return m_corners[index]; }
    int turnAt(std::size_t a, std::size_t b, std::size_t c) const;
    /// Whether d is strictly inside the circle through a, b and c, which turn left.
    bool isInCircle(std::size_t a, std::size_t b, std::size_t c, std::size_t d) const;

private:
    SimpleRing(Ring corners, ExactPlaces places)
        : m_corners(std::move(corners)), m_places(std::move(places)) {}

    bool meetsItself() const;

    Ring m_corners;
    ExactPlaces m_places;
};

/// A triangle, as three of a ring's corners.
using Facet = std::array<std::size_t, 3>;

struct Triangulation {
    std::vector<Facet> triangles;
    std::size_t turns = 0;   ///< How many were tested.
    std::size_t circles = 0; ///< Likewise.
    std::size_t flips = 0;
};

struct EarTrial {
    enum class Event { NotConvex, Spoiled, Clipped };

    Event event;
    Facet ear; ///< Its tip is in the middle.
    std::size_t spoiler = 0;
};

struct EarMoment : EarTrial {
    std::span<const Facet> done;
    std::span<const std::size_t> left;
};

Triangulation earClipping(const SimpleRing& ring, const Watcher<EarMoment>& watch = {});

/// What would come of each corner, if it were the first to be tried.
std::vector<EarTrial> trialsOfCorners(const SimpleRing& ring);

/// The edge a → b lies between the triangles a b c and b a d.
struct FlipMoment {
    std::array<std::size_t, 4> quad; ///< a, b, c and d.
    bool flips;
    std::span<const Facet> triangles; ///< Before the flip.
    std::size_t waiting;
};

/// Goes on from ear clipping until no triangle's circle holds the far corner of a neighbour.
Triangulation edgeFlips(const SimpleRing& ring, Triangulation ears,
                        const Watcher<FlipMoment>& watch = {});

/// Joins the first corner to all the others, which is right only if it can see them all. Flat
/// triangles are left out.
Triangulation fanOf(const SimpleRing& ring);

} // namespace chalkline
