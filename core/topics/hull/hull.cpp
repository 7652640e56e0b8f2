#include "core/topics/hull/hull.h"

#include "core/geometry/predicates.h"

#include <array>

namespace chalkline {

namespace {

using HullEvent = HullMoment::Event;

int turnAmong(const ExactPlaces& places, Vec2 a, Vec2 b, Vec2 p) {
    return places.isPlain() ? orientation(a, b, p) : places.turnAt(a, b, p);
}

/// What becomes of a point that the path runs straight through.
enum class InLine { ThrownOut, Kept };

/// The loop that Graham's scan and the monotone chain share. None if the watcher stopped it.
std::optional<std::vector<Vec2>> scanInOrder(std::span<const Vec2> order, InLine inLine, Hull& hull,
                                             const ExactPlaces& places, const HullWatcher& watch) {
    const int leastTurn = inLine == InLine::Kept ? 0 : 1;
    std::vector<Vec2> stack;
    for (std::size_t i = 0; i < order.size(); ++i) {
        HullMoment now{HullEvent::Pop, {}, {}, order[i], {}, {}, order, i, hull.corners};
        while (now.event == HullEvent::Pop) {
            now.stack = stack;
            now.turn.reset();
            if (stack.size() > 1) {
                now.a = stack.end()[-2];
                now.b = stack.back();
                now.turn = turnAmong(places, now.a, now.b, now.p);
                ++hull.turns;
            }
            now.event = now.turn.value_or(1) >= leastTurn ? HullEvent::Push : HullEvent::Pop;
            if (watch.stopsAt(now))
                return std::nullopt;
            if (now.event == HullEvent::Pop)
                stack.pop_back();
        }
        stack.push_back(now.p);
    }
    return stack;
}

Hull sweepThereAndBack(std::span<const Vec2> points, InLine inLine, const ExactPlaces& places,
                       const HullWatcher& watch) {
    std::vector<Vec2> order = inOrderOfX(points);
    if (order.size() == 1)
        return {order, 0, points.size()};
    Hull hull{.sorted = points.size()};
    for (const bool isLower : {true, false}) {
        const auto half = scanInOrder(order, inLine, hull, places, watch);
        if (!half ||
            (isLower &&
             watch.stopsAt(
                 {HullEvent::TurnBack, {}, {}, half->back(), {}, *half, order, order.size() - 1})))
            return hull;
        hull.corners.insert(hull.corners.end(), half->begin(), half->end() - 1);
        std::reverse(order.begin(), order.end());
    }
    return hull;
}

/// The points that reach furthest in eight directions, in their order round the hull.
std::vector<Vec2> octagonOf(std::span<const Vec2> points) {
    constexpr std::array<Vec2, 8> ways{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    std::array<double, ways.size()> reach{};
    reach.fill(-Box::far);
    std::vector<Vec2> ring(ways.size());
    for (const Vec2 p : points) {
        for (std::size_t i = 0; i < ways.size(); ++i) {
            if (const double along = dot(p, ways[i]); along > reach[i]) {
                reach[i] = along;
                ring[i] = p;
            }
        }
    }
    ring.push_back(ring.front());
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    return ring;
}

} // namespace

std::vector<Vec2> inOrderOfX(std::span<const Vec2> points) {
    std::vector<Vec2> order(points.begin(), points.end());
    std::sort(order.begin(), order.end(), comesFirst);
    order.erase(std::unique(order.begin(), order.end()), order.end());
    return order;
}

std::vector<Vec2> inOrderOfAngle(std::span<const Vec2> points, const ExactPlaces& places) {
    std::vector<Vec2> order = inOrderOfX(points);
    std::sort(order.begin() + 1, order.end(), [&, start = order.front()](Vec2 p, Vec2 q) {
        const int turn = turnAmong(places, start, p, q);
        return turn == 0 ? comesFirst(p, q) : turn > 0;
    });
    return order;
}

Hull giftWrap(std::span<const Vec2> points, const ExactPlaces& places, const HullWatcher& watch) {
    Hull hull{{*std::min_element(points.begin(), points.end(), comesFirst)}};
    for (;;) {
        const Vec2 a = hull.corners.back();
        Vec2 b = a;
        hull.turns += points.size();
        for (const Vec2 p : points) {
            if (p == a || p == b)
                continue;
            const int turn = turnAmong(places, a, b, p);
            const bool isBetter =
                turn < 0 || (turn == 0 && (a == b || comesFirst(a, b) == comesFirst(b, p)));
            if (watch.stopsAt({isBetter ? HullEvent::Swing : HullEvent::Keep, a, b, p,
                               a == b ? std::nullopt : std::optional(turn), hull.corners}))
                return hull;
            b = isBetter ? p : b;
        }
        if (b == hull.corners.front() ||
            watch.stopsAt({HullEvent::Corner, a, b, b, {}, hull.corners}))
            return hull;
        hull.corners.push_back(b);
    }
}

Hull grahamScan(std::span<const Vec2> points, const ExactPlaces& places, const HullWatcher& watch) {
    Hull hull{.sorted = points.size()};
    if (auto stack =
            scanInOrder(inOrderOfAngle(points, places), InLine::ThrownOut, hull, places, watch))
        hull.corners = std::move(*stack);
    return hull;
}

Hull monotoneChain(std::span<const Vec2> points, const ExactPlaces& places,
                   const HullWatcher& watch) {
    return sweepThereAndBack(points, InLine::ThrownOut, places, watch);
}

Hull chainKeepingSides(std::span<const Vec2> points, const ExactPlaces& places,
                       const HullWatcher& watch) {
    return sweepThereAndBack(points, InLine::Kept, places, watch);
}

std::vector<Vec2> convexHull(std::span<const Vec2> points) {
    // What is to the left of every side of a ring of the points is inside their hull, even if
    // rounding chose that ring badly.
    const std::vector<Vec2> ring = octagonOf(points);
    const auto mayBeCorner = [&](Vec2 p) {
        for (std::size_t i = 1; i < ring.size(); ++i)
            if (orientation(ring[i - 1], ring[i], p) <= 0)
                return true;
        return ring.size() == 1;
    };
    std::vector<Vec2> outer;
    std::copy_if(points.begin(), points.end(), std::back_inserter(outer), mayBeCorner);
    return monotoneChain(outer).corners;
}

} // namespace chalkline
