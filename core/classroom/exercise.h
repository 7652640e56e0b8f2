#pragma once

#include "core/algorithms/location.h"
#include "core/drawing/figure.h"
#include "core/drawing/math.h"
#include "core/scene/scene.h"

#include "core/teaching/notation.h"
#include <span>

namespace chalkline {

/// A vector or a point in space. It is also its own foot, so that a visitor of responses that knows
/// only the plane still takes it.
struct Triple : Vec2 {
    explicit Triple(Vec3 v) : Vec2(v.foot()), z(v.z) {}

    double z;

    Vec3 whole() const { return {x, y, z}; }
    bool operator==(const Triple&) const = default;
};

/// A number or an angle in degrees; a vector or a point; a verdict; or cells, in sorted order.
using Response = std::variant<double, Vec2, Location, std::vector<Cell>, Triple>;

/// Coefficients are those of a and b, as a pair.
enum class Asks { Number, Angle, Vector, Point, Verdict, Cells, Coefficients };

/// The usual ways to go wrong.
enum class Slip {
    ComponentsAdded,
    RootForgotten,
    MagnitudesAdded,
    PythagorasWithoutRightAngle,
    TipToTip,
    ResultantReversed,
    SubtractionReversed,
    SubtractionAsAddition,
    WrongQuadrant,
    SineAndCosineSwapped,
    OnesAsUnitVector,
    DividedBySquare,
    NegativeNotReversed,
    OneComponentScaled,
    DotAsVector,
    CrossForDot,
    OuterAngle,
    NormalsSwapped,
    SwappedOnly,
    ProjectedTheOtherWay,
    RejectionForProjection,
    ReflectedStraightBack,
    ReflectedAlongWall,
    CrossingsMiscounted,
    CellsTruncated,
    CoordinatesSwapped,
    NegativeDirection,
    RatioReversed,
    PartOverPart,
    StartForgotten,
    ParametersForPoint,
    ParameterInOtherLine,
    BearingFromEast,
    BearingAnticlockwise,
    BackBearing,
    CalculatorInRadians,
    RowsForColumns,
    DiagonalOnly,
    DeterminantAdded,
    DeterminantReversed,
    MiddleSignLost,
    CrossReversed,
    ComponentsMultiplied,
    DotForCross,
    HeightForgotten,
    NormalNotUnit,
    ConstantAdded,
    ParameterReversed,
    PushReversed,
    PushOnOtherAxis,
    SidePointsCounted,
    OutlineFilled,
    OutlineLeftOut,
    ExitForEntry,
    FirstLineForEntry,
    EndClamped,
    SpoiledEarsCounted,
    ShadowAsLongAsWall,
    ShadowScaledByGap,
};

struct Mistake {
    Slip slip;
    Response response;
    std::string explanation;
};

struct Exercise {
    std::string prompt;
    Scene scene;
    Asks asks = Asks::Vector;
    Response answer;
    std::string answerText;
    std::vector<Mistake> mistakes;    ///< Each gives a response that is no other's, nor the answer.
    std::string_view algorithm;       ///< The stepper's way through it.
    Vec2 tail;                        ///< Where an answer that is a vector is drawn from.
    std::vector<std::string> working; ///< For a key, where the stepper's way is not a student's.
    Figure solution;                  ///< Drawn with the answer, where there is no algorithm.
    Notation notation;
    std::optional<double> tolerance; ///< If none, `toleranceFor` what it asks.
    std::string unit;                ///< A reply may end in it.
    bool isDirection = false;        ///< A reply must be from 0° up to 360°.
    bool isMultiple = false;         ///< Of a vector, so a reply may not leave that undone.
    double tailHeight = 0;
    bool isCount = false;
    std::vector<std::vector<Math>> typesetWorking; ///< `working` again, if it is mathematics.

    /// Sets both forms of the working.
    void workAs(std::vector<std::vector<Math>> lines);
};

enum class Level { Easy, Usual, Hard };

struct PracticeTopic {
    std::string_view id;
    std::string_view title;
    /// One try, which may be unfit. Null for the topic that mixes the others.
    std::optional<Exercise> (*draft)(class ExerciseDice& dice);
    const char* heading = nullptr; ///< Of the group that it starts. Marked with `trLater`.
};

std::span<const PracticeTopic> practiceTopics();
/// Null if there is none.
const PracticeTopic* findTopic(std::string_view id);

/// The same topic and seed give the same exercises on every machine. None repeats while the topic
/// has others to give.
std::vector<Exercise> makeExercises(const PracticeTopic& topic, std::uint64_t seed,
                                    std::size_t count);
std::vector<Exercise> makeExercises(const PracticeTopic& topic, std::uint64_t seed,
                                    std::size_t count, const Notation& notation,
                                    Level level = Level::Usual);
/// The topics take turns, each giving the exercises that it would give alone.
std::vector<Exercise> makeExercises(std::span<const PracticeTopic* const> topics,
                                    std::uint64_t seed, std::size_t count);

std::vector<Exercise> makeExercises(std::span<const PracticeTopic* const> topics,
                                    std::uint64_t seed, std::size_t count, const Notation& notation,
                                    Level level = Level::Usual);

/// How near a response must be to count as the same.
double toleranceFor(Asks asks);
bool isSame(const Response& a, const Response& b, double tolerance);

} // namespace chalkline
