#pragma once

#include "core/physics/motion.h"

/// The methods that game tutorials teach. Each looks at the walls once a frame.
namespace chalkline {

/// Each frame adds gravity to the velocity, and then moves in a straight line.
class FrameMotion : public Motion {
public:
    using Motion::Motion;
    void advanceTo(double time, Effort& effort, MotionObserver& observer) final;

protected:
    /// Moves the ball for this long, and deals with the walls.
    virtual void play(double seconds, Effort& effort, MotionObserver& observer) = 0;

    void glide(double seconds, MotionObserver& observer);
    /// Gives the ball its new velocity, and counts a bounce.
    void rebound(const Contact& contact, Vec2 outgoing, MotionObserver& observer);
    Surface surfaceAt(const Contact& contact) const { return m_surface * contact.wall->surface; }
};

/// Tests points of the rim against the terrain. A head-on hit stops `Add` dead, `Replace` forgets
/// the motion along the wall, and both tunnel and sink.
class RimMotion : public FrameMotion {
public:
    enum class Response { Add, Replace };
    static constexpr int sampleCount = 360;
    /// Of a segment, which needs an inside, as a fraction of the ball's radius.
    static constexpr double stripThickness = 0.25;

    RimMotion(const World& world, const BallState& start, Surface surface, Response response)
        : FrameMotion(world, start, surface), m_response(response) {}

private:
    void play(double seconds, Effort& effort, MotionObserver& observer) override;

    Response m_response;
};

/// Sweeps the rim point that is nearest to each wall's line. It misses the ends of walls.
class LeadingPointMotion : public FrameMotion {
public:
    using FrameMotion::FrameMotion;

private:
    void play(double seconds, Effort& effort, MotionObserver& observer) override;
};

/// Moves first, and then pushes the ball out of whatever it overlaps. It tunnels when fast.
class PushOutMotion : public FrameMotion {
public:
    using FrameMotion::FrameMotion;

private:
    void play(double seconds, Effort& effort, MotionObserver& observer) override;
};

} // namespace chalkline
