#include "core/analysis/simulation.h"

#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

namespace chalkline {

World worldOf(const Scene& scene) {
    Terrain terrain;
    for (const ObjectPtr& object : scene.objects()) {
        if (object->hidden)
            continue;
        const auto owner = static_cast<std::uint32_t>(object->id);
        if (const auto* polygon = object->as<Polygon>())
            terrain.add(*polygon, object->surface, owner);
        forEachPiece(object->shape,
                     [&](const Segment& piece) { terrain.add(piece, object->surface, owner); });
    }
    return {std::move(terrain), scene.settings.environment};
}

std::optional<Error> checkBallSize(const Object& ball, const World& world) {
    if (ball.as<Ball>()->radius >= world.leastRadius())
        return std::nullopt;
    return Error{{},
                 sentence(tr("\"{0}\" is too small for this scene's coordinates; its radius must "
                             "be at least {1}"),
                          ball.name, scientificText(world.leastRadius() * 1.05, 1))};
}

Error tooMuchWork(const std::string& ball, double time) {
    return {{},
            sentence(tr("the run is too long to finish: \"{0}\" used up the limit on work {1} s "
                        "in; try less time, speed or drag"),
                     ball, fixedText(time, 2))};
}

Result<std::vector<BallResult>> simulate(const Scene& scene, const SimulationRequest& request) {
    std::vector<ObjectPtr> balls = scene.objects();
    std::erase_if(balls, [](const ObjectPtr& object) { return object->kind() != Kind::Ball; });
    const double frames = std::ceil(request.seconds * request.framesPerSecond);
    if (request.seconds > limits::runSeconds)
        return Error{{},
                     trCounted("the run is too long to finish: the limit is {0} second",
                               "the run is too long to finish: the limit is {0} seconds",
                               limits::runSeconds)};
    if (frames * static_cast<double>(balls.size()) > limits::runFrames)
        return Error{
            {},
            trCounted(
                "the run is too long to finish: the limit is {0} frame, counting each ball's",
                "the run is too long to finish: the limit is {0} frames, counting each ball's",
                limits::runFrames)};

    const World world = worldOf(scene);
    Effort effort(limits::runEffort);
    MotionObserver nobody;
    std::vector<BallResult> results;
    for (const ObjectPtr& ball : balls) {
        if (auto error = checkBallSize(*ball, world))
            return *error;
        const auto motion = startMotion(request.method, world, {*ball->as<Ball>()}, ball->surface);
        double time = 0;
        for (std::int64_t frame = 1; time < request.seconds; ++frame) {
            time = std::min(static_cast<double>(frame) / request.framesPerSecond, request.seconds);
            motion->advanceTo(time, effort, nobody);
            if (effort.isExhausted())
                return tooMuchWork(ball->name, time);
        }
        results.push_back({ball->name, motion->state()});
    }
    return results;
}

} // namespace chalkline
