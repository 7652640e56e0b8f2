#include "core/physics/overlap.h"

namespace chalkline {
namespace {

/// The nearest point that is just outside every solid.
Vec2 outOfSolids(const Ball& ball, const World& world) {
    const double clearance = 64 * world.tolerance(ball.radius);
    Vec2 best = ball.at;
    double least = Box::far;
    const auto offer = [&](Vec2 p) {
        if (const double squared = dot(p - ball.at, p - ball.at);
            squared < least && !world.isSolidAt(p)) {
            best = p;
            least = squared;
        }
    };
    for (const Wall& edge : world.walls()) {
        if (!edge.isEdge)
            continue;
        // The closest point may be buried in another solid, so the corners are tried too.
        const Vec2 closest = closestPoint(edge.segment, ball.at);
        for (const double side : {clearance, -clearance}) {
            offer(closest + edge.normal() * side);
            offer(edge.segment.from + edge.normal() * side);
        }
    }
    return best;
}

/// The shortest move that clears the deepest wall, without going into the next.
Vec2 escapeFrom(const std::vector<Contact>& contacts, double tolerance) {
    const Contact& deepest =
        *std::min_element(contacts.begin(), contacts.end(),
                          [](const Contact& a, const Contact& b) { return a.gap < b.gap; });
    const Vec2 push = deepest.normal * -deepest.gap;
    const auto gapAfter = [&](const Contact& contact) {
        return contact.gap + dot(push, contact.normal);
    };
    const Contact& next = *std::min_element(
        contacts.begin(), contacts.end(),
        [&](const Contact& a, const Contact& b) { return gapAfter(a) < gapAfter(b); });

    constexpr double leastSine = 1e-6; // Walls nearer to parallel have no way out between them.
    const Vec2 sideways = quarterTurn(deepest.normal);
    const double sine = dot(sideways, next.normal);
    if (gapAfter(next) >= -tolerance || std::abs(sine) < leastSine)
        return push;
    return push - sideways * (gapAfter(next) / sine);
}

std::optional<Vec2> roomFor(Ball ball, const World& world) {
    constexpr int mostMoves = 200;
    const double tolerance = world.tolerance(ball.radius);
    std::vector<Contact> contacts;
    for (int i = 0; i < mostMoves; ++i) {
        world.findContacts(ball, ball.radius, contacts);
        if (std::all_of(contacts.begin(), contacts.end(),
                        [&](const Contact& contact) { return contact.gap >= -tolerance / 2; }))
            return ball.at;
        Vec2 move = escapeFrom(contacts, tolerance / 2);
        move = move * std::min(1.0, ball.radius / length(move));
        while (length(move) > tolerance && world.wallAcross({ball.at, ball.at + move}))
            move = move / 2;
        ball.at = ball.at + move;
    }
    return std::nullopt;
}

} // namespace

Ball freed(Ball ball, const World& world) {
    if (world.isSolidAt(ball.at))
        ball.at = outOfSolids(ball, world);

    // A centre that is on a wall has no side, so it takes the one that it is heading for.
    const double tolerance = world.tolerance(ball.radius);
    if (const auto on = world.nearestContact({ball.at, {}, 0}, tolerance)) {
        const Vec2 heading = ball.velocity.isZero() ? -world.environment().gravity : ball.velocity;
        ball.at = ball.at + on->normal * ((dot(heading, on->normal) < 0 ? -4 : 4) * tolerance);
    }
    if (const auto at = roomFor(ball, world))
        return {*at, ball.velocity, ball.radius};

    constexpr int halvings = 12;
    Ball fitting{ball.at, ball.velocity, world.leastRadius()};
    double tooLarge = ball.radius;
    for (int i = 0; i < halvings; ++i) {
        const double radius = (fitting.radius + tooLarge) / 2;
        if (const auto at = roomFor({ball.at, {}, radius}, world))
            fitting = {*at, ball.velocity, radius};
        else
            tooLarge = radius;
    }
    return fitting;
}

Vec2 keptOnItsSide(const Ball& ball, const World& before, const World& after) {
    if (before.walls().size() != after.walls().size())
        return ball.at;
    // Of the walls that swept over it, the one that was nearest reached it first.
    Vec2 kept = ball.at;
    double leastGap = Box::far;
    for (std::size_t i = 0; i < after.walls().size(); ++i) {
        const Wall& was = before.walls()[i];
        const Wall& now = after.walls()[i];
        if (was.segment == now.segment || was.owner != now.owner || dot(was.along, now.along) <= 0)
            continue;
        const Contact old = contactWith(was, ball.at, ball.radius);
        const Contact fresh = contactWith(now, ball.at, ball.radius);
        if (old.part != WallPart::Side || fresh.part != WallPart::Side || old.gap >= leastGap)
            continue;
        const double side = was.heightOf(ball.at) < 0 ? -1 : 1;
        if (now.heightOf(ball.at) * side > 0)
            continue;
        // It is not squeezed through another wall, though.
        const Vec2 carried = fresh.point + now.normal() * (side * ball.radius);
        bool isBlocked = false;
        after.forEachWallNear(Box::around(ball.at, carried), [&](const Wall& wall) {
            isBlocked =
                isBlocked || (wall.owner != now.owner && passesThrough({ball.at, carried}, wall));
        });
        kept = isBlocked ? ball.at : carried;
        leastGap = old.gap;
    }
    return kept;
}

} // namespace chalkline
