#pragma once

#include "core/algorithms/intersection.h"
#include "core/analysis/containment_analysis.h"
#include "core/analysis/ray_analysis.h"
#include "core/analysis/simulation.h"
#include "core/drawing/figure.h"
#include "core/teaching/steps/step.h"

#include <limits>

namespace chalkline {

namespace json {
struct Value;
}

/// What the pseudocode, as it is printed, had to do. Additions and comparisons are not counted.
struct Work {
    std::size_t edges = 0;
    std::size_t cells = 0;
    std::size_t multiplications = 0;
    std::size_t divisions = 0;
    std::size_t trigCalls = 0;
    std::size_t roots = 0;
    std::size_t frames = 0; ///< For a ball, only these are counted.
    std::size_t turns = 0;  ///< Tests of which way three points turn.
    std::size_t sorted = 0; ///< Points. The work of sorting them is not counted otherwise.
    std::size_t axes = 0;
    std::size_t supports = 0;
    std::size_t circles = 0;
    std::size_t centres = 0;      ///< Of cells, tested whether they are filled or not.
    bool countsArithmetic = true; ///< False where only the tests have been counted.
};

/// "5 edges tested, 10 multiplications, 0 divisions, 0 trig calls".
std::string workText(const Work& work);
/// The same without what did not happen.
std::string briefWorkText(const Work& work);

struct Normals {
    Vec2 left;
    Vec2 right;
};

struct NamedIntersection {
    std::string a;
    std::string b;
    Intersection result;
};

/// An algorithm's own part of the report. Empty for no hit, and for what is undefined.
using Answer =
    std::variant<std::monostate, CrossingResult, WindingResult, ConvexResult, std::vector<Cell>,
                 Cell, RayHit, double, Angle, Vec2, Normals, NamedIntersection, BallResult>;

struct Outcome {
    Answer answer;
    std::string verdict; ///< A word or a value.
    Ink ink = Ink::Black;
    Work work;
    std::optional<Value> value; ///< The answer, where `Answer` has no alternative for it.
    std::shared_ptr<const json::Value> result; ///< The same, where it is more than a value.
    std::string reason;                        ///< A few words to go with the verdict on a card.
    bool applies = true; ///< False where the method is not meant for such objects.
    std::vector<std::pair<std::string_view, double>> readings; ///< For a lesson's check.
};

/// What a student can be asked before a step is shown.
struct Prediction {
    struct Choice {
        std::string label;
        Box place; ///< A click there chooses it too. Mostly empty.
    };

    std::string question;
    std::vector<Choice> choices;
    std::size_t right = 0;
    Figure figure; ///< Is drawn meanwhile, and gives nothing away.
};

/// One run of one algorithm, explained. It holds all that it needs, so the scene may change or go.
///
/// The first step sets the run up and the last gives the answer. In between there is one for each
/// edge or cell, so rival methods stay in lockstep.
class Trace {
public:
    virtual ~Trace() = default;

    virtual std::size_t size() const = 0;
    virtual Step step(std::size_t index) const = 0;

    /// The marks to draw over the scene. `progress` runs from 0 to 1 as the step arrives.
    virtual Figure figure(std::size_t index, double progress) const = 0;

    virtual const Outcome& outcome() const = 0;

    /// The part of the plane for a thumbnail of the step. If empty, all that is drawn.
    virtual Box frame(std::size_t /*index*/) const { return {}; }

    /// None for a step that leaves nothing to guess.
    virtual std::optional<Prediction> prediction(std::size_t /*index*/) const {
        return std::nullopt;
    }

    /// How its thumbnails are seen, if it is in space.
    virtual std::optional<Projection> projection() const { return std::nullopt; }
};

/// A budget of steps that is never spent.
constexpr std::size_t allSteps = std::numeric_limits<std::size_t>::max();

/// What an algorithm is run on.
struct Subject {
    std::vector<ObjectPtr> objects; ///< Of the kinds that the algorithm takes, in that order.
    const Scene& scene;
    Box view; ///< For endless rays.
    Notation notation;
    double framesPerSecond = usualFramesPerSecond;
    /// A trace explains no more steps than this between its opening and its verdict. One that can
    /// run long should stop its work there; `traceOf` cuts short any that does not.
    std::size_t mostSteps = allSteps;
    BallMoment moment;
};

} // namespace chalkline
