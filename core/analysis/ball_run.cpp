#include "core/analysis/ball_run.h"

#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/physics/overlap.h"
#include "core/scene/challenge.h"

namespace chalkline {
namespace {

bool enters(const BallPath& path, const Goal& goal) {
    return std::any_of(path.pieces.begin(), path.pieces.end(), [&](const Segment& piece) {
        return length(closestPoint(piece, goal.at) - goal.at) <= goal.radius;
    });
}

Vec2 lowestPointOf(const std::vector<ObjectPtr>& terrain, const std::vector<ObjectPtr>& balls,
                   Vec2 gravity) {
    Box box;
    for (const auto* objects : {&terrain, &balls})
        for (const ObjectPtr& object : *objects)
            box.include(boundsOf(object->shape));
    return box.isEmpty()
               ? Vec2{}
               : Vec2{gravity.x > 0 ? box.max.x : box.min.x, gravity.y > 0 ? box.max.y : box.min.y};
}

bool comesBefore(const Track& track, const std::pair<ObjectId, BallMethod>& key) {
    return std::pair(track.ball().id, track.method()) < key;
}

} // namespace

BallRun::BallRun(const Scene& scene, RunSetup setup) : m_setup(std::move(setup)) {
    std::sort(m_setup.ghosts.begin(), m_setup.ghosts.end());
    follow(scene);
}

bool BallRun::follow(const Scene& scene) {
    std::vector<ObjectPtr> terrain;
    std::vector<ObjectPtr> balls;
    for (const ObjectPtr& object : scene.objects())
        if (!object->hidden && isPhysical(object->kind()) && object->kind() != Kind::Goal)
            (object->kind() == Kind::Ball ? balls : terrain).push_back(object);
    const bool isSameWorld =
        m_world && terrain == m_terrain && scene.settings.environment == m_world->environment();
    const bool isSameGoal = std::exchange(m_goal, goalOf(scene)) == goalOf(scene);
    if (isSameWorld && isSameGoal && balls == m_balls)
        return false;

    if (!isSameGoal)
        m_goalFrame.reset();
    if (lockedGoalOf(scene))
        m_frame = 0; // A level is won by walls that stand still for the whole run.
    std::unique_ptr<World> before;
    if (!isSameWorld)
        before = std::exchange(m_world, std::make_unique<World>(worldOf(scene)));
    m_terrain = std::move(terrain);
    m_balls = std::move(balls);
    if (m_frame == 0) {
        m_tracks.clear();
        m_groundLevel = lowestPointOf(m_terrain, m_balls, scene.settings.environment.gravity);
    }
    forgetFuture();
    matchTracks(m_balls, before.get());
    return true;
}

void BallRun::forgetFuture() {
    m_lastFrame = m_frame;
    if (m_goalFrame > m_frame)
        m_goalFrame.reset();
    m_problem.reset();
    for (const ObjectPtr& ball : m_balls)
        if (!m_problem)
            m_problem = checkBallSize(*ball, *m_world);
}

void BallRun::matchTracks(const std::vector<ObjectPtr>& balls, const World* before) {
    constexpr std::size_t mostPaths = 12;
    std::vector<Track> old = std::exchange(m_tracks, {});
    auto known = old.begin();
    for (const ObjectPtr& object : balls) {
        const Ball& start = *object->as<Ball>();
        const bool isHaunted = object->id == m_setup.haunted;
        std::vector<BallMethod> methods = isHaunted ? m_setup.ghosts : std::vector<BallMethod>();
        methods.push_back(BallMethod::Swept);

        for (const BallMethod method : methods) {
            known = std::lower_bound(known, old.end(), std::pair(object->id, method), comesBefore);
            Ball ball = start;
            if (known == old.end() || known->ball().id != object->id) {
                m_tracks.emplace_back(object, method, m_frame,
                                      isHaunted || m_tracks.size() < mostPaths);
            } else {
                // A ball whose start was edited goes back to it.
                const Ball& was = *known->ball().as<Ball>();
                if (was.at == start.at && was.velocity == start.velocity) {
                    ball = known->frames()[m_frame].shown();
                    ball.radius = start.radius;
                    ball.at = before ? keptOnItsSide(ball, *before, *m_world) : ball.at;
                }
                m_tracks.push_back(std::move(*known++));
                m_tracks.back().adopt(object);
            }
            m_tracks.back().resume(m_frame, ball, *m_world);
        }
    }
}

void BallRun::place(ObjectId id, const Ball& ball) {
    Places same;
    same.fill(ball);
    place(id, same);
}

BallRun::Places BallRun::placesOf(ObjectId id) const {
    Places places;
    for (const BallMethod method : allBallMethods) {
        const Track* track = find(id, method);
        places.at(static_cast<std::size_t>(method)) =
            (track ? track : find(id))->frames()[m_frame].shown();
    }
    return places;
}

void BallRun::place(ObjectId id, const Places& places) {
    const bool hasFuture = m_lastFrame > m_frame;
    forgetFuture();
    for (Track& track : m_tracks) {
        if (track.ball().id == id)
            track.resume(m_frame, places.at(static_cast<std::size_t>(track.method())), *m_world);
        else if (hasFuture)
            track.resume(m_frame, track.frames()[m_frame].shown(), *m_world);
    }
}

bool BallRun::forward() {
    if (m_frame < m_lastFrame) {
        ++m_frame;
        return true;
    }
    if (!m_problem && (m_frame + 1) * m_tracks.size() > limits::keptFrames)
        m_problem = Error{{},
                          trCounted("the run is over the limit of {0} frame, counting each ball's",
                                    "the run is over the limit of {0} frames, counting each ball's",
                                    limits::keptFrames)};
    if (m_problem)
        return false;

    m_frame = ++m_lastFrame;
    Effort effort(limits::frameEffort);
    for (Track& track : m_tracks) {
        const BallPath moved = track.advance(m_setup.framesPerSecond, *m_world, effort);
        if (effort.isExhausted() && !m_problem)
            m_problem = tooMuchWork(track.ball().name, timeOf(m_frame));
        if (m_goal && !m_goalFrame && track.method() == BallMethod::Swept &&
            enters(moved, *m_goal->as<Goal>()))
            m_goalFrame = m_frame;
    }
    return true;
}

bool scoresUnaided(const Scene& scene) {
    constexpr double seconds = 120;
    BallRun run(scene, {});
    while (!run.goalFrame() && run.timeOf(run.frame()) < seconds && run.forward()) {
    }
    return run.goalFrame().has_value();
}

const Track* BallRun::find(ObjectId ball, BallMethod method) const {
    const auto found =
        std::lower_bound(m_tracks.begin(), m_tracks.end(), std::pair(ball, method), comesBefore);
    const bool isThere =
        found != m_tracks.end() && found->ball().id == ball && found->method() == method;
    return isThere ? &*found : nullptr;
}

} // namespace chalkline
