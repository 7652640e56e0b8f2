#include "core/classroom/exercise_drafts.h"
#include "core/formula/scene_formulas.h"
#include "core/scene/handles.h"
#include "core/scene/object_maker.h"
#include "core/scene/space.h"
#include "core/teaching/math_notation.h"
#include "core/text/words.h"
#include <cmath>

namespace chalkline {
namespace {

constexpr std::array topicTable{
    PracticeTopic{"components", trLater("Components"), draft::components, trLater("Vectors")},
    PracticeTopic{"magnitude", trLater("Magnitude"), draft::magnitude},
    PracticeTopic{"direction", trLater("Direction"), draft::direction},
    PracticeTopic{"sum", trLater("Sums"), draft::sum},
    PracticeTopic{"sum-length", trLater("The length of a sum"), draft::sumLength},
    PracticeTopic{"difference", trLater("Differences"), draft::difference},
    PracticeTopic{"scaling", trLater("Scaling"), draft::scaling},
    PracticeTopic{"unit-vector", trLater("Unit vectors"), draft::unitVector},
    PracticeTopic{"dot-product", trLater("The dot product"), draft::dotProduct},
    PracticeTopic{"angle", trLater("The angle between vectors"), draft::angle},
    PracticeTopic{"normals", trLater("Normals"), draft::normals},
    PracticeTopic{"projection", trLater("Projection"), draft::projection},
    PracticeTopic{"reflection", trLater("Reflection"), draft::reflection},
    PracticeTopic{"containment", trLater("Inside or outside"), draft::containment,
                  trLater("Shapes and rays")},
    PracticeTopic{"bresenham", trLater("Bresenham cells"), draft::bresenham},
    PracticeTopic{"intersection", trLater("Where segments meet"), draft::intersection},
    PracticeTopic{"ratio", trLater("Points in a ratio"), draft::ratio,
                  trLater("Figures and forces")},
    PracticeTopic{"vector-proof", trLater("In terms of a and b"), draft::vectorProof},
    PracticeTopic{"lines", trLater("Where lines meet"), draft::linesMeet},
    PracticeTopic{"bearing", trLater("Bearings"), draft::bearing},
    PracticeTopic{"relative-velocity", trLater("Relative velocity"), draft::relativeVelocity},
    PracticeTopic{"slope", trLater("Weight on a slope"), draft::slope},
    PracticeTopic{"equilibrant", trLater("Equilibrium"), draft::equilibrant},
    PracticeTopic{"matrix-image", trLater("A matrix times a vector"), draft::matrixImage},
    PracticeTopic{"determinant", trLater("Determinants"), draft::determinant},
    PracticeTopic{"space-distance", trLater("Distance in space"), draft::distanceInSpace,
                  trLater("Space")},
    PracticeTopic{"cross-product", trLater("The cross product"), draft::crossProduct},
    PracticeTopic{"triple-product", trLater("The triple product"), draft::tripleProduct},
    PracticeTopic{"space-lines", trLater("Lines in space"), draft::linesInSpace},
    PracticeTopic{"line-plane", trLater("A line and a plane"), draft::lineAndPlane},
    PracticeTopic{"plane-distance", trLater("Distance to a plane"), draft::distanceToPlane},
    PracticeTopic{"overlap", trLater("The push that parts two shapes"), draft::leastPush,
                  trLater("Game geometry")},
    PracticeTopic{"hull", trLater("The corners of a hull"), draft::hullCorners},
    PracticeTopic{"triangles", trLater("The ears of a polygon"), draft::earCount},
    PracticeTopic{"filling", trLater("Filling a triangle"), draft::filledCells},
    PracticeTopic{"clipping", trLater("Clipping a segment"), draft::entryIntoBox},
    PracticeTopic{"sight", trLater("The shadow of a wall"), draft::shadowLength},
    PracticeTopic{"mixed", trLater("A mix of the basics"), nullptr}};

/// Whether every mistake can be told from the answer, and from the other mistakes.
bool isDiagnostic(const Exercise& exercise) {
    std::vector<Response> seen{exercise.answer};
    for (const Mistake& mistake : exercise.mistakes) {
        for (const Response& other : seen)
            if (isSame(mistake.response, other, 10 * toleranceFor(exercise.asks)))
                return false;
        seen.push_back(mistake.response);
    }
    return true;
}

/// What makes one exercise harder than another of its topic: numbers that are negative, large or
/// not whole, and more lines of working.
double difficultyOf(const Exercise& exercise) {
    auto difficulty = static_cast<double>(exercise.working.size());
    const auto weigh = [&](double number) {
        difficulty += (number < 0 ? 2 : 0) + (number == std::floor(number) ? 0 : 3) +
                      std::log2(1 + std::abs(number));
    };
    for (const ObjectPtr& object : exercise.scene.objects())
        if (object->kind() != Kind::Polygon)
            forEachHandle(object->shape, [&](Part, Vec2 at) {
                weigh(at.x);
                weigh(at.y);
            });
    for (const ObjectPtr& object : exercise.scene.objects())
        if (isInSpace(*object))
            for (const Real* part : partsOf(*object->definition()->worked.typed.get()))
                weigh(part->toDouble());
    if (const auto* number = std::get_if<double>(&exercise.answer))
        weigh(*number);
    if (const auto* pair = std::get_if<Vec2>(&exercise.answer)) {
        weigh(pair->x);
        weigh(pair->y);
    }
    return std::round(difficulty * 100); // So that no machine's logarithm breaks a tie its own way.
}

/// An easy or a hard exercise is the most so of several.
Exercise draftAt(Level level, decltype(PracticeTopic::draft) maker, ExerciseDice& dice) {
    constexpr std::size_t candidates = 8;
    std::vector<Exercise> fit;
    while (fit.size() < (level == Level::Usual ? 1 : candidates))
        if (auto exercise = maker(dice); exercise && isDiagnostic(*exercise))
            fit.push_back(std::move(*exercise));
    const auto [easiest, hardest] =
        std::minmax_element(fit.begin(), fit.end(), [](const Exercise& a, const Exercise& b) {
            return difficultyOf(a) < difficultyOf(b);
        });
    return std::move(level == Level::Hard ? *hardest : *easiest);
}

} // namespace

void Exercise::workAs(std::vector<std::vector<Math>> lines) {
    working.clear();
    for (const std::vector<Math>& line : lines)
        working.push_back(plainText({Math::Form::Row, line}));
    typesetWorking = std::move(lines);
}

Scene draft::sceneWith(std::initializer_list<Shape> shapes) {
    Scene scene;
    ObjectMaker maker;
    for (const Shape& shape : shapes)
        scene.add(maker.make(shape));
    evaluateFormulas(scene);
    return scene;
}

std::span<const PracticeTopic> practiceTopics() {
    return topicTable;
}

const PracticeTopic* findTopic(std::string_view id) {
    const auto found = std::find_if(topicTable.begin(), topicTable.end(),
                                    [&](const PracticeTopic& topic) { return topic.id == id; });
    return found == topicTable.end() ? nullptr : &*found;
}

std::vector<Exercise> makeExercises(const PracticeTopic& topic, std::uint64_t seed,
                                    std::size_t count) {
    return makeExercises(topic, seed, count, {});
}

std::vector<Exercise> makeExercises(std::span<const PracticeTopic* const> topics,
                                    std::uint64_t seed, std::size_t count) {
    return makeExercises(topics, seed, count, {});
}

std::vector<Exercise> makeExercises(const PracticeTopic& topic, std::uint64_t seed,
                                    std::size_t count, const Notation& notation, Level level) {
    constexpr int mostRepeatsPassedOver = 30;
    constexpr std::size_t pureTopics = 16; // The first, so that a printed sheet keeps its key.
    constexpr std::size_t stride = 7; // It shares no factor with their number, so a mix visits all.
    // The later topics each have numbers of their own, so that none gives another's answer away.
    std::uint64_t salt = 0;
    if (topic.draft && !std::any_of(topicTable.begin(), topicTable.begin() + pureTopics,
                                    [&](const PracticeTopic& pure) { return pure.id == topic.id; }))
        for (const char letter : topic.id)
            salt = salt * 131 + static_cast<unsigned char>(letter);
    ExerciseDice dice(seed + salt);
    dice.extraReach = level == Level::Hard ? 2 : 0;
    dice.notation = Speller(notation).notation;
    dice.notation.yAxis = YAxis::Up;
    if (!notation.countsFigures) // An answer is marked to two decimals.
        dice.notation.decimals = std::max(notation.decimals, usualDecimals);
    std::vector<Exercise> exercises;
    for (int repeats = 0; exercises.size() < count;) {
        const auto maker =
            topic.draft
                ? topic.draft
                : topicTable.at((seed % pureTopics + stride * exercises.size()) % pureTopics).draft;
        Exercise exercise = draftAt(level, maker, dice);
        const auto isTheSame = [&](const Exercise& other) {
            return other.prompt == exercise.prompt && other.scene == exercise.scene;
        };
        if (std::any_of(exercises.begin(), exercises.end(), isTheSame) &&
            ++repeats < mostRepeatsPassedOver)
            continue;
        exercises.push_back(std::move(exercise));
        repeats = 0;
    }
    return exercises;
}

std::vector<Exercise> makeExercises(std::span<const PracticeTopic* const> topics,
                                    std::uint64_t seed, std::size_t count, const Notation& notation,
                                    Level level) {
    std::vector<Exercise> exercises(count);
    for (std::size_t turn = 0; turn < std::min(topics.size(), count); ++turn) {
        const std::size_t share = (count - turn + topics.size() - 1) / topics.size();
        for (std::size_t i = 0;
             Exercise & exercise : makeExercises(*topics[turn], seed, share, notation, level))
            exercises[turn + topics.size() * i++] = std::move(exercise);
    }
    return exercises;
}

double toleranceFor(Asks asks) {
    return asks == Asks::Angle ? 0.5 : 0.00501; // The nearest degree, or two decimals.
}

bool isSame(const Response& a, const Response& b, double tolerance) {
    if (a.index() != b.index())
        return false;
    if (const auto* number = std::get_if<double>(&a))
        return std::abs(*number - std::get<double>(b)) <= tolerance;
    if (const auto* vector = std::get_if<Vec2>(&a))
        return Box{*vector, *vector}.grown(tolerance).contains(std::get<Vec2>(b));
    if (const auto* triple = std::get_if<Triple>(&a))
        return isSame(triple->whole().foot(), std::get<Triple>(b).whole().foot(), tolerance) &&
               isSame(triple->z, std::get<Triple>(b).z, tolerance);
    return a == b;
}

} // namespace chalkline
