#include "core/physics/frame_motion.h"
#include "core/physics/world.h"

namespace chalkline {

void PushOutMotion::play(double seconds, Effort& effort, MotionObserver& observer) {
    glide(seconds, observer);
    Ball& ball = m_state.ball;
    const auto pushOutOf = [&](const Wall& wall) {
        const Contact contact = contactWith(wall, ball.at, ball.radius);
        if (contact.gap >= 0)
            return;
        observer.overlapped(ball.at, contact);
        ball.at = ball.at - contact.normal * contact.gap;
        if (dot(ball.velocity, contact.normal) < 0)
            rebound(contact, bounced(ball.velocity, contact.normal, surfaceAt(contact)), observer);
    };
    // One wall can push the ball a radius nearer to another.
    effort.spend(m_world.forEachWallNear(Box{ball.at, ball.at}.grown(2 * ball.radius), pushOutOf));
}

} // namespace chalkline
