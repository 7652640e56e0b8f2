// Exercises in space. Each is set up with lines of input, and asked as a teacher's own question is.

#include "core/classroom/ask.h"
#include "core/classroom/exercise_drafts.h"
#include "core/formula/definition.h"
#include "core/numbers/sentence.h"
#include "core/scene/space.h"
#include "core/teaching/object_text.h"
#include "core/teaching/space_text.h"

#include <cmath>
#include <numeric>

namespace chalkline::draft {

namespace {

/// A plane is always drawn this far from the origin, and a line one more.
constexpr double drawnReach = 3;

/// No component is zero.
Vec3 slantedInSpace(ExerciseDice& dice, int reach) {
    const Vec2 foot = dice.slanted(reach);
    return lifted(foot, dice.slanted(reach).x);
}

std::string typedTriple(Vec3 v) {
    return plainVector(v).expression;
}

std::string planeEquation(Vec3 n, Vec3 through) {
    return sentence("p: ({0})x + ({1})y + ({2})z = {3}", shortestText(n.x), shortestText(n.y),
                    shortestText(n.z), shortestText(dot(n, through)));
}

/// Whether an equation with this normal, is shown as it was typed.
bool isInLowestTerms(Vec3 normal) {
    return normal.x > 0 && std::gcd(std::lround(normal.x),
                                    std::gcd(std::lround(normal.y), std::lround(normal.z))) == 1;
}

/// The prompt's slots take the values of the objects that the lines make, in their order.
std::optional<Exercise> askedInSpace(const ExerciseDice& dice, const char* prompt,
                                     const std::vector<std::string>& lines,
                                     const std::string& answer, Ask::As as) {
    Scene scene;
    std::array<std::string, 3> values;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        scene = std::get<Definition>(define(scene, lines[i])).scene;
        const Object& made = *scene.objects().back();
        const TypedQuantity value = quantityOf(made).value();
        const auto* secondLine = i > 0 ? std::get_if<SpaceLine>(&value) : nullptr;
        values.at(i) = secondLine // It has a parameter of its own, as in the working.
                           ? "r = " + plainText(writeAlong(*secondLine, "s", dice.notation).math)
                           : summaryOfObject(made, dice.notation);
    }
    auto exercise = exerciseOf({sentence(prompt, values[0], values[1], values[2]), answer, as},
                               scene, dice.notation);
    if (!exercise || exercise->mistakes.size() < 2)
        return std::nullopt;
    exercise->tolerance.reset();
    return std::move(*exercise);
}

} // namespace

std::optional<Exercise> distanceInSpace(ExerciseDice& dice) {
    const Vec3 a = slantedInSpace(dice, 3);
    const Vec3 step = slantedInSpace(dice, 4);
    return askedInSpace(dice, tr("A = {0} and B = {1}. How far is A from B?"),
                        {"A" + typedTriple(a), "B" + typedTriple(a + step)}, "distance(A, B)",
                        Ask::As::Number);
}

std::optional<Exercise> crossProduct(ExerciseDice& dice) {
    const Vec3 u = slantedInSpace(dice, 3);
    const Vec3 v = slantedInSpace(dice, 2);
    if (length(cross(u, v)) > 8 + 2 * dice.extraReach || cross(u, v).y == 0)
        return std::nullopt;
    return askedInSpace(dice, tr("u = {0} and v = {1}. Find u × v."),
                        {"u = " + typedTriple(u), "v = " + typedTriple(v)}, "u × v",
                        Ask::As::Vector);
}

std::optional<Exercise> tripleProduct(ExerciseDice& dice) {
    std::vector<std::string> lines;
    for (const char* name : {"u = ", "v = ", "w = "})
        lines.push_back(name + typedTriple(slantedInSpace(dice, 3)));
    return askedInSpace(dice, tr("u = {0}, v = {1} and w = {2}. Find u · (v × w)."), lines,
                        "triple(u, v, w)", Ask::As::Number);
}

std::optional<Exercise> linesInSpace(ExerciseDice& dice) {
    const Vec3 shared = slantedInSpace(dice, 3);
    if (length(shared) > drawnReach + 1)
        return std::nullopt;
    std::vector<std::string> lines;
    for (const char* name : {"l", "m"}) {
        const Vec3 way = slantedInSpace(dice, 2);
        lines.push_back(sentence("{0} = line(point{1}, {2})", name,
                                 typedTriple(shared - way * dice.oneOf({-2.0, -1.0, 1.0, 2.0})),
                                 typedTriple(way)));
    }
    return askedInSpace(dice, tr("The line l is {0}, and the line m is {1}. Where do they meet?"),
                        lines, "intersect(l, m)", Ask::As::Vector);
}

std::optional<Exercise> lineAndPlane(ExerciseDice& dice) {
    const Vec3 shared = slantedInSpace(dice, 3);
    const Vec3 way = slantedInSpace(dice, 2);
    const Vec3 normal = slantedInSpace(dice, 2);
    const double t = dice.oneOf({-2.0, -1.0, 1.0, 2.0});
    if (!isInLowestTerms(normal) || length(shared) > drawnReach)
        return std::nullopt;
    return askedInSpace(
        dice, tr("The line l is {0}, and the plane p is {1}. Where do they meet?"),
        {sentence("l = line(point{0}, {1})", typedTriple(shared - way * t), typedTriple(way)),
         planeEquation(normal, shared)},
        "intersect(l, p)", Ask::As::Vector);
}

std::optional<Exercise> distanceToPlane(ExerciseDice& dice) {
    const Vec3 point = slantedInSpace(dice, 4);
    const Vec3 normal = slantedInSpace(dice, 2);
    const Vec3 through = slantedInSpace(dice, 2);
    if (!isInLowestTerms(normal))
        return std::nullopt;
    return askedInSpace(dice, tr("How far is P = {0} from the plane {1}?"),
                        {"P" + typedTriple(point), planeEquation(normal, through)},
                        "distance(P, p)", Ask::As::Number);
}

} // namespace chalkline::draft
