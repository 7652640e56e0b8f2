#pragma once

#include "core/algorithms/watcher.h"
#include "core/geometry/exact_places.h"

#include <span>

/// Each method gives the corners of the convex hull, with positive area, from the least (x, y).
/// None repeats or lies in the middle of a side. There must be at least one point.
namespace chalkline {

/// The turn a → b → p has been tested, and this has come of it.
struct HullMoment {
    enum class Event {
        Keep,   ///< Gift wrap: b is still the best.
        Swing,  ///< Gift wrap: p is better.
        Corner, ///< Gift wrap: b is the next corner.
        Pop,    ///< b is thrown out.
        Push,
        TurnBack, ///< Monotone chain: the lower half is done.
    };

    Event event;
    Vec2 a;
    Vec2 b;
    Vec2 p;
    std::optional<int> turn;     ///< None if there was nothing to test.
    std::span<const Vec2> stack; ///< Before the event.
    std::span<const Vec2> order; ///< In which the points are taken.
    std::size_t taken = 0;       ///< How many of them come before p.
    std::span<const Vec2> done;  ///< The lower half, while the upper is on the stack.
};

struct Hull {
    std::vector<Vec2> corners;
    std::size_t turns = 0; ///< How many were tested, apart from sorting.
    std::size_t sorted = 0;
};

using HullWatcher = Watcher<HullMoment>;

Hull giftWrap(std::span<const Vec2> points, const ExactPlaces& places = {},
              const HullWatcher& watch = {});
Hull grahamScan(std::span<const Vec2> points, const ExactPlaces& places = {},
                const HullWatcher& watch = {});
Hull monotoneChain(std::span<const Vec2> points, const ExactPlaces& places = {},
                   const HullWatcher& watch = {});

/// A pitfall: the monotone chain with a test that lets a turn of 0 pass. The points in the middle
/// of a side stay among the corners.
Hull chainKeepingSides(std::span<const Vec2> points, const ExactPlaces& places = {},
                       const HullWatcher& watch = {});

/// The quickest way here: the monotone chain, once the points that are plainly inside have gone.
std::vector<Vec2> convexHull(std::span<const Vec2> points);

/// By x and then y.
inline constexpr auto comesFirst = [](Vec2 a, Vec2 b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
};
/// In that order, each point once.
std::vector<Vec2> inOrderOfX(std::span<const Vec2> points);
/// The first of those, and then the rest by their direction from it, the nearer first.
std::vector<Vec2> inOrderOfAngle(std::span<const Vec2> points, const ExactPlaces& places);

} // namespace chalkline
