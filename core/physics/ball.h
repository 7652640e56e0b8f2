#pragma once

#include "core/geometry/box.h"

#include <cstdint>
#include <optional>

namespace chalkline {

struct Ball {
    Vec2 at;
    Vec2 velocity; ///< In units a second.
    double radius = 0.5;

    bool operator==(const Ball&) const = default;
};

/// How much of its velocity a ball keeps at an impact. Both are from 0 to 1.
struct Surface {
    double bounce = 1; ///< Of the part across the wall.
    double slide = 1;  ///< Of the part along it.

    bool operator==(const Surface&) const = default;
};

/// What a ball and a wall make together.
constexpr Surface operator*(Surface a, Surface b) {
    return {a.bounce * b.bounce, a.slide * b.slide};
}

/// What acts on every ball, apart from the walls.
struct Environment {
    Vec2 gravity;
    double drag = 0; ///< Slows a ball by exp(-drag × t).
    std::optional<double> topSpeed;
    std::optional<Box> wrap; ///< A ball whose centre leaves by one side comes in by the other.

    bool operator==(const Environment&) const = default;
};

/// A ball in the middle of a run.
struct BallState {
    Ball ball;
    std::int64_t bounces = 0;
    std::int64_t wraps = 0;

    bool operator==(const BallState&) const = default;
};

/// Kinetic plus potential energy for a mass of 1, with the potential zero at `level`.
double energyOf(const Ball& ball, Vec2 gravity, Vec2 level = {});

/// The velocity after this long under drag, and held to the top speed.
Vec2 slowed(Vec2 velocity, double seconds, const Environment& environment);

/// Brings a ball that is outside the wrap-around box back in, and says whether it had to.
bool wrapAround(BallState& state, const Environment& environment);

/// The velocity after an impact with a wall whose unit normal is given.
Vec2 bounced(Vec2 velocity, Vec2 normal, Surface surface);

} // namespace chalkline
