#pragma once

#include "core/analysis/simulation.h"
#include "core/analysis/track.h"

namespace chalkline {

struct RunSetup {
    double framesPerSecond = usualFramesPerSecond;
    std::vector<BallMethod> ghosts; ///< The methods that run beside `swept`,
    ObjectId haunted{};             ///< on this ball.

    bool operator==(const RunSetup&) const = default;
};

/// A scene's visible balls in motion. It keeps every frame, so it can be wound back, and it never
/// changes the scene.
class BallRun {
public:
    BallRun(const Scene& scene, RunSetup setup);

    /// Takes in an edit. The balls go on from where they are, and later frames are forgotten.
    /// A level that is being played starts again instead. Returns whether the edit mattered.
    bool follow(const Scene& scene);
    /// Puts a running ball, and its ghosts, somewhere else.
    void place(ObjectId id, const Ball& ball);

    /// Where each method has a running ball now, so that it can be put back there.
    using Places = std::array<Ball, allBallMethods.size()>;
    Places placesOf(ObjectId id) const;
    void place(ObjectId id, const Places& places);

    /// Goes on a frame. It cannot once there is a `problem`.
    bool forward();
    /// To any frame up to `lastFrame`.
    void seek(std::size_t frame) { m_frame = std::min(frame, m_lastFrame); }

    std::size_t frame() const { return m_frame; }
    std::size_t lastFrame() const { return m_lastFrame; }
    double timeOf(std::size_t frame) const {
        return static_cast<double>(frame) / m_setup.framesPerSecond;
    }

    const RunSetup& setup() const { return m_setup; }
    const World& world() const { return *m_world; }
    /// In scene order, each ball's ghosts before it.
    const std::vector<Track>& tracks() const { return m_tracks; }
    /// Null if that method is not running on that ball.
    const Track* find(ObjectId ball, BallMethod method = BallMethod::Swept) const;

    /// Where potential energy is zero: the lowest that a wall or ball reached at the start.
    Vec2 groundLevel() const { return m_groundLevel; }

    /// The frame in which a ball's centre first entered the goal. Editing the goal forgets it.
    std::optional<std::size_t> goalFrame() const { return m_goalFrame; }
    /// Why it cannot go past `lastFrame`.
    const std::optional<Error>& problem() const { return m_problem; }

private:
    void matchTracks(const std::vector<ObjectPtr>& balls, const World* before);
    void forgetFuture();

    RunSetup m_setup;
    std::vector<ObjectPtr> m_terrain;
    std::vector<ObjectPtr> m_balls;
    ObjectPtr m_goal;
    std::unique_ptr<World> m_world;
    std::vector<Track> m_tracks;
    Vec2 m_groundLevel;
    std::size_t m_frame = 0;
    std::size_t m_lastFrame = 0;
    std::optional<std::size_t> m_goalFrame;
    std::optional<Error> m_problem;
};

/// Whether a ball gets to the goal within two minutes, with nobody touching anything.
bool scoresUnaided(const Scene& scene);

} // namespace chalkline
