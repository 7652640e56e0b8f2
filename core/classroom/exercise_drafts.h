#pragma once

#include "core/classroom/exercise.h"

#include <random>

/// The makers of exercises, one for each topic.
namespace chalkline {

class ExerciseDice {
public:
    explicit ExerciseDice(std::uint64_t seed) : m_engine(seed) {}

    /// The standard distributions differ from one library to another, so none is used.
    double whole(int low, int high) {
        return low + static_cast<int>(m_engine() % static_cast<unsigned>(high - low + 1));
    }
    double sign() { return whole(0, 1) * 2 - 1; }
    /// Neither component is zero.
    Vec2 slanted(int reach) { return {nonZero(reach), nonZero(reach)}; }

    template <class T>
    T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[m_engine() % choices.size()];
    }

    Notation notation;  ///< For the prompts and answers.
    int extraReach = 0; ///< How much further than usual a slanted vector may reach.

private:
    double nonZero(int reach) {
        const double size = whole(1, reach > 1 ? reach + extraReach : reach);
        return size * sign();
    }

    std::mt19937_64 m_engine;
};

namespace draft {

std::optional<Exercise> components(ExerciseDice& dice);
std::optional<Exercise> magnitude(ExerciseDice& dice);
std::optional<Exercise> direction(ExerciseDice& dice);
std::optional<Exercise> scaling(ExerciseDice& dice);
std::optional<Exercise> unitVector(ExerciseDice& dice);
std::optional<Exercise> normals(ExerciseDice& dice);

std::optional<Exercise> sum(ExerciseDice& dice);
std::optional<Exercise> sumLength(ExerciseDice& dice);
std::optional<Exercise> difference(ExerciseDice& dice);
std::optional<Exercise> dotProduct(ExerciseDice& dice);
std::optional<Exercise> angle(ExerciseDice& dice);
std::optional<Exercise> projection(ExerciseDice& dice);
std::optional<Exercise> reflection(ExerciseDice& dice);

std::optional<Exercise> containment(ExerciseDice& dice);
std::optional<Exercise> bresenham(ExerciseDice& dice);
std::optional<Exercise> intersection(ExerciseDice& dice);

std::optional<Exercise> ratio(ExerciseDice& dice);
std::optional<Exercise> vectorProof(ExerciseDice& dice);
std::optional<Exercise> linesMeet(ExerciseDice& dice);
std::optional<Exercise> bearing(ExerciseDice& dice);
std::optional<Exercise> relativeVelocity(ExerciseDice& dice);
std::optional<Exercise> slope(ExerciseDice& dice);
std::optional<Exercise> equilibrant(ExerciseDice& dice);
std::optional<Exercise> matrixImage(ExerciseDice& dice);
std::optional<Exercise> determinant(ExerciseDice& dice);

std::optional<Exercise> distanceInSpace(ExerciseDice& dice);
std::optional<Exercise> crossProduct(ExerciseDice& dice);
std::optional<Exercise> tripleProduct(ExerciseDice& dice);
std::optional<Exercise> linesInSpace(ExerciseDice& dice);
std::optional<Exercise> lineAndPlane(ExerciseDice& dice);
std::optional<Exercise> distanceToPlane(ExerciseDice& dice);
std::optional<Exercise> leastPush(ExerciseDice& dice);
std::optional<Exercise> hullCorners(ExerciseDice& dice);
std::optional<Exercise> earCount(ExerciseDice& dice);
std::optional<Exercise> filledCells(ExerciseDice& dice);
std::optional<Exercise> entryIntoBox(ExerciseDice& dice);
std::optional<Exercise> shadowLength(ExerciseDice& dice);

/// A scene whose objects have the usual names and colours.
Scene sceneWith(std::initializer_list<Shape> shapes);

} // namespace draft
} // namespace chalkline
