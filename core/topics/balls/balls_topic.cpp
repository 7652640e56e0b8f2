#include "core/topics/balls/balls_topic.h"

#include "core/analysis/ball_run.h"
#include "core/numbers/sentence.h"
#include "core/scene/challenge.h"
#include "core/teaching/ball_text.h"
#include "core/teaching/steps/algorithms.h"

#include <algorithm>

namespace chalkline {
namespace {

class CollisionFindings : public Findings {
public:
    using Findings::Findings;

    std::vector<Headline> headlines() const override {
        const BallRun* run = inquiry().run;
        std::vector<Headline> lines;
        for (const BallMethod method : allBallMethods) {
            const Track* track = run ? run->find(object(0).id, method) : nullptr;
            if (!track)
                continue;
            const BallState& state = track->frames()[run->frame()].state;
            const auto symptoms = symptomsBy(*track, run->frame());
            lines.push_back(
                {std::string(titleOf(method)),
                 symptoms.empty()
                     ? trCounted("speed {1}, {0} bounce", "speed {1}, {0} bounces",
                                 static_cast<std::size_t>(state.bounces),
                                 showMeasured(length(state.ball.velocity), notation()).text)
                     : std::string(wordFor(symptoms.back())),
                 inkOf(method, object(0).colour)});
        }
        return lines;
    }

    /// Each is the greatest over all the balls and methods, so far.
    Readings readings() const override {
        const BallRun* run = inquiry().run;
        if (!run)
            return {};
        Readings greatest{{"scored", run->goalFrame() && run->goalFrame() <= run->frame()}};
        const auto raise = [&](const char* name, double value) {
            greatest[name] = std::max(greatest[name], value);
        };
        const auto bouncesOf = [&](const Track& track) {
            return static_cast<double>(track.frames()[run->frame()].state.bounces);
        };
        for (const Track& track : run->tracks()) {
            const auto shows = [&](Symptom symptom) {
                return track.onsetOf(symptom) && track.onsetOf(symptom) <= run->frame() ? 1 : 0;
            };
            const double reference = bouncesOf(*run->find(track.ball().id));
            raise("bounces", reference);
            raise("missedBounces", reference - bouncesOf(track));
            raise("tunnelled", shows(Symptom::Tunnels));
            raise("stuck", shows(Symptom::Sticks));
            raise("gainedEnergy", shows(Symptom::GainsEnergy));
        }
        return greatest;
    }
};

class DeflectionFindings : public Findings {
public:
    using Findings::Findings;

    std::vector<Headline> headlines() const override {
        const Scene& scene = inquiry().scene;
        const Goal* goal = lockedGoalOf(scene);
        if (!goal)
            return {};
        return {{tr("Walls"), sentence(tr("{0} of {1}"), groupedText(playersWallsIn(scene).pieces),
                                       groupedText(goal->walls))}};
    }
};

} // namespace

Topic collisionTopic() {
    return {.id = "collision",
            .title = trLater("Collision"),
            .kinds = {Kind::Ball},
            .analyse = foundBy<CollisionFindings>,
            .questions =
                {{Question::Bounce, trLater("How does {0} bounce?"), {Kind::Ball}, allSteps, true}},
            .algorithms = {entry::rimAdd(), entry::rimReplace(), entry::leadingPoint(),
                           entry::pushOut(), entry::swept()},
            .readings = {{"bounces", 0},
                         {"missedBounces", 0},
                         {"tunnelled", 0},
                         {"stuck", 0},
                         {"gainedEnergy", 0},
                         {"scored", 0}},
            .panelId = PanelId::Collision,
            .readsWholeScene = true};
}

Topic deflectionTopic() {
    return {.id = "deflection",
            .title = trLater("Deflection"),
            .kinds = {Kind::Goal},
            .optional = 1,
            .analyse = foundBy<DeflectionFindings>,
            .panelId = PanelId::Deflection,
            .readsWholeScene = true};
}

} // namespace chalkline
