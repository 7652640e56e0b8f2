#include "core/physics/ball.h"

namespace chalkline {

double energyOf(const Ball& ball, Vec2 gravity, Vec2 level) {
    return dot(ball.velocity, ball.velocity) / 2 - dot(gravity, ball.at - level);
}

Vec2 slowed(Vec2 velocity, double seconds, const Environment& environment) {
    if (environment.drag > 0)
        velocity = velocity * std::exp(-environment.drag * seconds);
    if (environment.topSpeed && length(velocity) > *environment.topSpeed)
        return velocity * (*environment.topSpeed / length(velocity));
    return velocity;
}

bool wrapAround(BallState& state, const Environment& environment) {
    if (!environment.wrap || environment.wrap->contains(state.ball.at))
        return false;
    const Box& box = *environment.wrap;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        double& position = state.ball.at.*axis;
        if (position >= box.min.*axis && position <= box.max.*axis)
            continue;
        const double rest = std::fmod(position - box.min.*axis, box.size().*axis);
        position = rest + (rest < 0 ? box.max.*axis : box.min.*axis);
    }
    ++state.wraps;
    return true;
}

Vec2 bounced(Vec2 velocity, Vec2 normal, Surface surface) {
    const Vec2 across = normal * dot(velocity, normal);
    return (velocity - across) * surface.slide - across * surface.bounce;
}

} // namespace chalkline
