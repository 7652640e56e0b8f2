#include "core/geometry/angle.h"
#include "core/physics/frame_motion.h"
#include "core/physics/world.h"

namespace chalkline {
namespace {

const std::vector<Vec2>& rimDirections() {
    static const std::vector<Vec2> directions = [] {
        std::vector<Vec2> all(RimMotion::sampleCount);
        for (int i = 0; i < RimMotion::sampleCount; ++i)
            all[i] = Angle::fromDegrees(360.0 * i / RimMotion::sampleCount).unitVector();
        return all;
    }();
    return directions;
}

} // namespace

void RimMotion::play(double seconds, Effort& effort, MotionObserver& observer) {
    glide(seconds, observer);
    const Ball& ball = m_state.ball;
    const double halfStrip = ball.radius * stripThickness / 2;

    // With no wall near, the rim is all out of the terrain or all in it, and gives no direction.
    const auto nearest = m_world.nearestContact(ball, halfStrip);
    if (!nearest)
        return;
    std::vector<Contact> strips;
    m_world.findContacts(ball, halfStrip, strips);
    std::erase_if(strips, [](const Contact& contact) { return contact.wall->isEdge; });
    effort.spend(sampleCount * (1 + strips.size()));

    std::vector<Vec2> inside;
    Vec2 sum;
    for (const Vec2 direction : rimDirections()) {
        const Vec2 sample = ball.at + direction * ball.radius;
        const auto holdsIt = [&](const Contact& strip) {
            return contactWith(*strip.wall, sample, halfStrip).gap <= 0;
        };
        if (std::any_of(strips.begin(), strips.end(), holdsIt) || m_world.isSolidAt(sample)) {
            inside.push_back(sample);
            sum = sum + direction;
        }
    }
    constexpr double balanced = 1e-9; // What is left of the sum when opposite points cancel.
    if (length(sum) <= balanced)
        return;
    const Vec2 mean = ball.at + sum * (ball.radius / static_cast<double>(inside.size()));
    observer.sampled(ball.at, inside, mean);

    const Vec2 n = sum / length(sum);
    if (dot(ball.velocity, n) <= 0)
        return;
    const Vec2 kick = n * -length(ball.velocity);
    rebound({nearest->wall, nearest->part, mean, -n},
            m_response == Response::Add ? ball.velocity + kick : kick * surfaceAt(*nearest).bounce,
            observer);
}

} // namespace chalkline
