#include "core/analysis/track.h"

#include "core/physics/overlap.h"

namespace chalkline {
namespace {

bool stopsDead(const Impact& impact) {
    constexpr double lively = 0.2;
    return std::min(impact.surface.bounce, impact.surface.slide) >= lively &&
           length(impact.outgoing) < length(impact.incoming) * lively / 4;
}

} // namespace

Track::Track(ObjectPtr ball, BallMethod method, std::size_t firstFrame, bool keepsPath)
    : m_ball(std::move(ball)), m_method(method), m_keepsPath(keepsPath),
      m_frames(firstFrame + 1, {{*m_ball->as<Ball>()}}) {}

void Track::resume(std::size_t frame, const Ball& ball, const World& world) {
    m_frames.resize(frame + 1);
    Frame& now = m_frames.back();
    m_path.pieces.resize(now.pieces);
    m_path.impacts.resize(now.impacts);
    for (auto& onset : m_onsets)
        if (onset > frame)
            onset.reset();

    now.state.ball = ball;
    if (m_method == BallMethod::Swept)
        now.state.ball.at = freed(ball, world).at;
    now.easing = ball.at - now.state.ball.at;

    m_motion = startMotion(m_method, world, now.state, m_ball->surface);
    m_resumedAt = frame;
    m_startEnergy = m_leastEnergy = energyOf(now.state.ball, world.environment().gravity);
    m_secondsInWall = 0;
}

BallPath Track::advance(double framesPerSecond, const World& world, Effort& effort) {
    constexpr double easingSeconds = 0.07;
    constexpr std::size_t mostPiecesKept = 200; // Of each frame.
    const auto secondsOf = [&](std::size_t frames) {
        return static_cast<double>(frames) / framesPerSecond;
    };

    PathRecorder recorder(m_frames.back().state.ball.radius);
    m_motion->advanceTo(secondsOf(m_frames.size() - m_resumedAt), effort, recorder);
    const BallPath& moved = recorder.path;
    if (m_keepsPath) {
        m_path.pieces.insert(m_path.pieces.end(), moved.pieces.data(),
                             moved.pieces.data() + std::min(moved.pieces.size(), mostPiecesKept));
        for (Impact impact : moved.impacts) {
            impact.time += secondsOf(m_resumedAt);
            m_path.impacts.push_back(impact);
        }
    }
    m_frames.push_back({m_motion->state(),
                        m_frames.back().easing * std::exp(-secondsOf(1) / easingSeconds),
                        static_cast<std::uint32_t>(m_path.pieces.size()),
                        static_cast<std::uint32_t>(m_path.impacts.size())});
    if (m_keepsPath)
        diagnose(moved, secondsOf(1), world);
    return std::move(recorder.path);
}

void Track::note(Symptom symptom) {
    auto& onset = m_onsets.at(static_cast<std::size_t>(symptom));
    onset = onset.value_or(m_frames.size() - 1);
}

// Every method is judged by these same tests, the reference too.
void Track::diagnose(const BallPath& moved, double seconds, const World& world) {
    constexpr double deep = 0.1;        // Of the radius.
    constexpr double lingering = 0.5;   // Seconds.
    constexpr double noticeable = 0.02; // Of the greatest kinetic energy so far.
    const BallState& state = m_frames.back().state;
    const Ball& ball = state.ball;

    if (!onsetOf(Symptom::Tunnels) && pieceThroughWall(moved, world))
        note(Symptom::Tunnels);

    m_secondsInWall =
        world.nearestContact(ball, -deep * ball.radius) ? m_secondsInWall + seconds : 0;
    if (m_secondsInWall > lingering) {
        m_secondsInWall = 0;
        if (freed(ball, world).radius == ball.radius) // Else no method could find room for it.
            note(Symptom::Sticks);
    }
    if (std::any_of(moved.impacts.begin(), moved.impacts.end(), stopsDead))
        note(Symptom::Sticks);

    const double energy = energyOf(ball, world.environment().gravity);
    const bool hasWrapped = state.wraps != m_frames.end()[-2].state.wraps;
    m_greatestKinetic = std::max(m_greatestKinetic, energyOf(ball, {}));
    m_leastEnergy = hasWrapped ? energy : std::min(m_leastEnergy, energy);
    const double rounding = 8 * length(world.environment().gravity) * world.tolerance(ball.radius);
    const double margin = noticeable * m_greatestKinetic + rounding;
    m_startEnergy = hasWrapped ? energy : m_startEnergy;
    m_frames.back().hasSurplus = energy > m_startEnergy + margin;
    if (energy > m_leastEnergy + margin)
        note(Symptom::GainsEnergy);
}

} // namespace chalkline
