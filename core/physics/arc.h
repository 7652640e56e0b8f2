#pragma once

#include "core/geometry/box.h"
#include "core/physics/few.h"

namespace chalkline {

/// Motion under a constant acceleration: a parabola, or a straight line.
struct Arc {
    Vec2 origin;
    Vec2 velocity;
    Vec2 acceleration;

    Vec2 at(double t) const { return origin + (velocity + acceleration * (t / 2)) * t; }
    Vec2 velocityAt(double t) const { return velocity + acceleration * t; }
    /// The same path, timed from t.
    Arc from(double t) const { return {at(t), velocityAt(t), acceleration}; }
};

/// The box round the arc from time 0 to `duration`.
Box boundsOf(const Arc& arc, double duration);

/// A time within which the arc cannot cover more than this distance. Infinite if it is at rest.
double timeToCover(const Arc& arc, double distance);

/// The times after 0, in order, at which the arc has come `distance` along a unit vector.
Few<double, 2> timesAtDistance(const Arc& arc, Vec2 direction, double distance);

/// The times between 0 and `duration`, in order, at which it is nearest to p or furthest from it.
Few<double, 3> turningTimes(const Arc& arc, Vec2 p, double duration);

struct ValueAndSlope {
    double value;
    double slope;
};

/// Where a function that falls from above zero at `low` to below it at `high` is zero. This is
/// Newton's method, with a halving of the bracket whenever a step would leave it.
template <class Function>
double fallingRoot(Function&& function, double low, double high) {
    constexpr int mostRounds = 100;
    constexpr double closeEnough = 0x1p-50;
    double t = low;
    for (int round = 0; round < mostRounds; ++round) {
        const auto [value, slope] = function(t);
        if (value == 0)
            break;
        (value > 0 ? low : high) = t;
        const double step = slope < 0 ? -value / slope : Box::far;
        if (std::abs(step) <= closeEnough * t || high - low <= closeEnough * t)
            break;
        t = low < t + step && t + step < high ? t + step : (low + high) / 2;
    }
    return t;
}

} // namespace chalkline
