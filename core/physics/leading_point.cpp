#include "core/physics/frame_motion.h"
#include "core/physics/world.h"

namespace chalkline {

void LeadingPointMotion::play(double seconds, Effort& effort, MotionObserver& observer) {
    constexpr int mostBouncesInFrame = 16; // After these, the rest of the frame is dropped.
    const Ball& ball = m_state.ball;
    const double tolerance = m_world.tolerance(ball.radius);

    for (int bounce = 0; bounce < mostBouncesInFrame; ++bounce) {
        const Vec2 move = ball.velocity * seconds;
        std::optional<Contact> first;
        double earliest = 1;
        const auto sweep = [&](const Wall& wall) {
            const double height = wall.heightOf(ball.at);
            const Vec2 normal = height < 0 ? -wall.normal() : wall.normal();
            const double approach = -dot(move, normal);
            const double gap = std::abs(height) - ball.radius;
            if (approach <= tolerance || gap < -4 * tolerance || gap > approach * earliest)
                return;
            const double fraction = std::max(gap, 0.0) / approach;
            const Vec2 point = ball.at - normal * ball.radius + move * fraction;
            if (wall.span > 0 && wall.progressOf(point) >= 0 &&
                wall.progressOf(point) <= wall.span) {
                first = Contact{&wall, WallPart::Side, point, normal};
                earliest = fraction;
            }
        };
        effort.spend(m_world.forEachWallNear(
            Box::around(ball.at, ball.at + move).grown(ball.radius + tolerance), sweep));
        if (!first)
            return glide(seconds, observer);

        const Vec2 lead = ball.at - first->normal * ball.radius;
        observer.probed(*first->wall, {lead, lead + move}, earliest);
        glide(seconds * earliest, observer);
        rebound(*first, bounced(ball.velocity, first->normal, surfaceAt(*first)), observer);
        seconds *= 1 - earliest;
    }
}

} // namespace chalkline
