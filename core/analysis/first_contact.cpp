#include "core/analysis/first_contact.h"

#include "core/numbers/limits.h"

namespace chalkline {
namespace {

/// Keeps what the method saw last before its first impact.
class ContactWatcher : public PathRecorder {
public:
    ContactWatcher(FirstContact& found, double radius) : PathRecorder(radius), m_found(found) {}

    void sampled(Vec2 centre, std::span<const Vec2> inside, Vec2 /*mean*/) override {
        m_found.testedAt = centre;
        m_found.rimInside.assign(inside.begin(), inside.end());
    }

    void probed(const Wall& /*wall*/, const Segment& swept, double fraction) override {
        if (!path.impacts.empty())
            return;
        m_found.leadingPath = swept;
        m_found.fraction = fraction;
    }

    void overlapped(Vec2 centre, const Contact& contact) override {
        if (!path.impacts.empty())
            return;
        m_found.testedAt = centre;
        m_found.depth = -contact.gap;
    }

private:
    FirstContact& m_found;
};

} // namespace

Result<FirstContact> findFirstContact(const Scene& scene, const Object& ball, BallMethod method,
                                      double framesPerSecond) {
    const World world = worldOf(scene);
    if (auto error = checkBallSize(ball, world))
        return *error;
    const auto motion = startMotion(method, world, {*ball.as<Ball>()}, ball.surface);
    FirstContact found;
    ContactWatcher watcher(found, ball.as<Ball>()->radius);
    Effort effort(limits::frameEffort);

    for (double time = 0; time < FirstContact::longestWait && !found.impact;) {
        const std::size_t piecesBefore = watcher.path.pieces.size();
        found.before = motion->state().ball;
        time = std::min(static_cast<double>(++found.frames) / framesPerSecond,
                        FirstContact::longestWait);
        motion->advanceTo(time, effort, watcher);
        if (effort.isExhausted())
            return tooMuchWork(ball.name, time);
        if (!watcher.path.impacts.empty()) {
            found.impact = watcher.path.impacts.front();
            watcher.path.pieces.resize(piecesBefore);
        }
    }
    found.after = motion->state();
    found.approach.pieces = std::move(watcher.path.pieces);
    found.throughWall = pieceThroughWall(found.approach, world);
    if (found.impact)
        if (const auto nearest =
                world.nearestContact({found.impact->point, {}, 0}, 2 * found.before.radius))
            found.wall = *nearest->wall;
    return found;
}

} // namespace chalkline
