#include "core/physics/frame_motion.h"

#include "core/physics/world.h"

namespace chalkline {

void FrameMotion::advanceTo(double time, Effort& effort, MotionObserver& observer) {
    const Environment& environment = m_world.environment();
    const double seconds = time - m_time;
    Vec2& velocity = m_state.ball.velocity;
    velocity = slowed(velocity + environment.gravity * seconds, seconds, environment);
    effort.spend(2);
    play(seconds, effort, observer);
    wrapAround(m_state, environment);
    m_time = time;
}

void FrameMotion::glide(double seconds, MotionObserver& observer) {
    const Arc line{m_state.ball.at, m_state.ball.velocity, {}};
    observer.moved(line, seconds);
    m_state.ball.at = line.at(seconds);
    m_time += seconds;
}

void FrameMotion::rebound(const Contact& contact, Vec2 outgoing, MotionObserver& observer) {
    Ball& ball = m_state.ball;
    observer.hit({m_time, ball.at, contact.point, contact.normal, ball.velocity, outgoing,
                  surfaceAt(contact), contact.part});
    ball.velocity = outgoing;
    ++m_state.bounces;
}

} // namespace chalkline
