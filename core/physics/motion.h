#pragma once

#include "core/physics/arc.h"
#include "core/physics/wall.h"

#include <span>

namespace chalkline {

class World;

struct Impact {
    double time = 0; ///< Since the motion began.
    Vec2 centre;
    Vec2 point;  ///< Where the method takes the ball to touch the wall.
    Vec2 normal; ///< A unit vector, from there towards the centre.
    Vec2 incoming;
    Vec2 outgoing;
    Surface surface; ///< The ball's and the wall's together.
    WallPart part = WallPart::Side;
};

/// Is told what a method does, so that trails and lessons come from the loop that gives results.
class MotionObserver {
public:
    virtual ~MotionObserver() = default;

    virtual void moved(const Arc& /*arc*/, double /*seconds*/) {}
    virtual void hit(const Impact& /*impact*/) {}

    /// A rim method has found these points of the rim in the terrain.
    virtual void sampled(Vec2 /*centre*/, std::span<const Vec2> /*inside*/, Vec2 /*mean*/) {}
    /// The leading point's path meets this wall, a fraction of the way along.
    virtual void probed(const Wall& /*wall*/, const Segment& /*path*/, double /*fraction*/) {}
    /// Push-out has found a wall that the ball overlaps.
    virtual void overlapped(Vec2 /*centre*/, const Contact& /*contact*/) {}
};

/// A budget of work, so that no run can go on for ever. A unit is about one wall looked at.
class Effort {
public:
    explicit Effort(std::int64_t units) : m_left(units) {}

    void spend(std::size_t units) { m_left -= static_cast<std::int64_t>(units); }
    bool isExhausted() const { return m_left < 0; }

private:
    std::int64_t m_left;
};

/// One ball, as one method moves it through a world, which must outlive it.
class Motion {
public:
    Motion(const World& world, const BallState& start, Surface surface)
        : m_world(world), m_state(start), m_surface(surface) {}
    virtual ~Motion() = default;

    /// Moves on by one frame, which ends at `time`. If the effort runs out, it stops short.
    virtual void advanceTo(double time, Effort& effort, MotionObserver& observer) = 0;

    const BallState& state() const { return m_state; }

protected:
    const World& m_world;
    BallState m_state;
    Surface m_surface;
    double m_time = 0;
};

} // namespace chalkline
