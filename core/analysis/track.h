#pragma once

#include "core/analysis/ball_path.h"
#include "core/physics/ball_method.h"
#include "core/scene/object.h"

namespace chalkline {

/// What can go wrong with a method.
enum class Symptom { Tunnels, Sticks, GainsEnergy };
inline constexpr std::array allSymptoms{Symptom::Tunnels, Symptom::Sticks, Symptom::GainsEnergy};

/// One ball as one method moves it, frame by frame.
class Track {
public:
    struct Frame {
        BallState state;
        Vec2 easing; ///< From the ball to where it is drawn, while it is eased out of a wall.
        std::uint32_t pieces = 0; ///< How much of the path had been covered by then.
        std::uint32_t impacts = 0;
        bool hasSurplus = false; ///< It has clearly more energy than it set off with.

        Ball shown() const {
            return {state.ball.at + easing, state.ball.velocity, state.ball.radius};
        }
    };

    /// A ball that joins a run late has been waiting at its start for the frames before.
    Track(ObjectPtr ball, BallMethod method, std::size_t firstFrame, bool keepsPath);

    const Object& ball() const { return *m_ball; }
    BallMethod method() const { return m_method; }
    const std::vector<Frame>& frames() const { return m_frames; }
    const BallPath& path() const { return m_path; }
    /// The first frame at which it shows.
    std::optional<std::size_t> onsetOf(Symptom symptom) const {
        return m_onsets.at(static_cast<std::size_t>(symptom));
    }

    /// Forgets what comes after a frame, and goes on from there with the ball as given.
    void resume(std::size_t frame, const Ball& ball, const World& world);
    /// Takes an edited ball's surface. It counts from the next `resume`.
    void adopt(ObjectPtr ball) { m_ball = std::move(ball); }

    /// Adds a frame, and gives the path within it.
    BallPath advance(double framesPerSecond, const World& world, Effort& effort);

private:
    void diagnose(const BallPath& moved, double seconds, const World& world);
    void note(Symptom symptom);

    ObjectPtr m_ball;
    BallMethod m_method;
    bool m_keepsPath;
    std::vector<Frame> m_frames;
    BallPath m_path;
    std::unique_ptr<Motion> m_motion;
    std::size_t m_resumedAt = 0;

    std::array<std::optional<std::size_t>, allSymptoms.size()> m_onsets;
    double m_startEnergy = 0;
    double m_leastEnergy = 0;
    double m_greatestKinetic = 0;
    double m_secondsInWall = 0;
};

} // namespace chalkline
