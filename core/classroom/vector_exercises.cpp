#include "core/classroom/exercise_drafts.h"
#include "core/classroom/known_mistakes.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/number_text.h"
#include "core/numbers/punctuation.h"
#include "core/numbers/sentence.h"
#include "core/teaching/math_notation.h"
#include "core/text/words.h"

namespace chalkline::draft {
namespace {

std::string textOf(Vec2 v, const ExerciseDice& dice) {
    return write(RealVec2(exact(v)), dice.notation).shown().text;
}

bool isInRadians(const ExerciseDice& dice) {
    return dice.notation.angleUnit == AngleUnit::Radians;
}

/// In the prompt, {0} and {1} stand for the components of u and v.
Exercise about(const ExerciseDice& dice, std::string_view prompt, std::string_view algorithm,
               Vec2 u, std::optional<Vec2> v = {}) {
    return {.prompt = sentence(prompt, textOf(u, dice), textOf(v.value_or(Vec2{}), dice)),
            .scene = v ? sceneWith({Vector{{}, u}, Vector{{}, *v}}) : sceneWith({Vector{{}, u}}),
            .algorithm = algorithm,
            .notation = dice.notation};
}

Exercise answered(Exercise exercise, const RealVec2& answer, std::vector<Mistake> mistakes) {
    exercise.asks = Asks::Vector;
    exercise.answer = rounded(answer);
    exercise.answerText = plainText(write(answer, exercise.notation).inFull());
    exercise.mistakes = std::move(mistakes);
    return exercise;
}

Exercise answered(Exercise exercise, const Real& answer, std::vector<Mistake> mistakes) {
    exercise.asks = Asks::Number;
    exercise.answer = answer.toDouble();
    exercise.answerText = plainText(write(answer, exercise.notation).inFull());
    exercise.mistakes = std::move(mistakes);
    return exercise;
}

Exercise answered(Exercise exercise, Angle answer, std::vector<Mistake> mistakes) {
    exercise.asks = Asks::Angle;
    exercise.answer = answer.degrees();
    const Shown shown = showAngleIn(answer, exercise.notation);
    exercise.answerText = shown.isRounded && exercise.notation.angleUnit == AngleUnit::Degrees &&
                                  !exercise.notation.countsFigures
                              ? sentence("≈ {0}°", numberText(std::round(answer.degrees())))
                              : shown.alone();
    exercise.mistakes = std::move(mistakes);
    return exercise;
}

/// Two vectors that are clearly apart on the page, and whose sum and difference fit on a small
/// grid.
std::optional<std::pair<Vec2, Vec2>> friendlyPair(ExerciseDice& dice) {
    const Vec2 u = dice.slanted(4);
    const Vec2 v = dice.slanted(4);
    const bool isApart = std::abs(cross(u, v)) > 0.4 * length(u) * length(v);
    return isApart && std::min(length(u), length(v)) > 2 ? std::optional(std::pair(u, v))
                                                         : std::nullopt;
}

} // namespace

std::optional<Exercise> components(ExerciseDice& dice) {
    const double size = 2 * dice.whole(1, 4);
    const double degrees = dice.oneOf({30, 60, 120, 150, 210, 240, 300, 330});
    Exercise exercise{
        .prompt = sentence(dice.notation.hasBearings
                               ? tr("u has length {0} and bearing {1}. Find its components.")
                               : tr("u has length {0} and direction {1}. Find its components."),
                           shortestText(size),
                           writeDirection(Angle::exactly(degrees), dice.notation).shown().text),
        .scene =
            sceneWith({Formula{sentence("{0} @ {1}°", shortestText(size), shortestText(degrees))}}),
        .algorithm = "components",
        .notation = dice.notation};
    const RealVec2 answer = vectorValueOf(exercise.scene.objects()[0]->shape);
    return answered(std::move(exercise), answer,
                    mistakes::ofComponents(rounded(answer), dice.notation.hasBearings));
}

std::optional<Exercise> magnitude(ExerciseDice& dice) {
    const Vec2 u = dice.slanted(6);
    return answered(about(dice, tr("Find the length of u = {0}."), "magnitude", u),
                    chalkline::magnitude(exact(u)), mistakes::ofLength(u));
}

std::optional<Exercise> direction(ExerciseDice& dice) {
    if (dice.notation.hasBearings)
        return bearing(dice);
    const Vec2 u = dice.slanted(5);
    const bool isSigned = dice.notation.hasSignedDirections;
    const char* prompt =
        isInRadians(dice)
            ? (isSigned ? tr("Find the direction of u = {0}, from −π to π, to two decimals.")
                        : tr("Find the direction of u = {0}, from 0 to 2π, to two decimals."))
        : isSigned ? tr("Find the direction of u = {0}, from −180° to 180°, to the nearest degree.")
                   : tr("Find the direction of u = {0}, from 0° to 360°, to the nearest degree.");
    return answered(about(dice, prompt, "direction", u),
                    isSigned ? *signedAngle({1, 0}, exact(u)) : *chalkline::direction(exact(u)),
                    mistakes::ofDirection({u, "u"}, isSigned));
}

std::optional<Exercise> scaling(ExerciseDice& dice) {
    const double k = dice.oneOf({-3.0, -2.0, -2.0, -1.5, -0.5, 0.5, 2.0, 3.0});
    const Vec2 u = dice.slanted(2) * (k == std::floor(k) ? 1 : 2);
    Exercise exercise{.prompt = sentence(tr("u = {0}. Find {1}u."), textOf(u, dice), numberText(k)),
                      .scene = sceneWith({Vector{{}, u}, Slider{k}}),
                      .algorithm = "scale",
                      .notation = dice.notation};
    return answered(std::move(exercise), RealVec2(exact(u * k)), mistakes::ofMultiple(k, u));
}

std::optional<Exercise> unitVector(ExerciseDice& dice) {
    const Vec2 size =
        dice.oneOf<Vec2>({{3, 4}, {4, 3}, {6, 8}, {8, 6}, {2, 2}, {3, 3}, {1, 2}, {3, 1}});
    const Vec2 signs = dice.slanted(1);
    const Vec2 u{size.x * signs.x, size.y * signs.y};
    return answered(
        about(dice, tr("Find the unit vector that points the way of u = {0}."), "normalize", u),
        *normalized(exact(u)), mistakes::ofUnitVector({u, "u"}));
}

std::optional<Exercise> normals(ExerciseDice& dice) {
    const Vec2 u = dice.slanted(5);
    const bool isLeft = dice.sign() > 0;
    const Vec2 normal = quarterTurn(u) * (isLeft ? 1 : -1);
    return answered(about(dice,
                          isLeft ? tr("u = {0}. Find its left normal, with the same length.")
                                 : tr("u = {0}. Find its right normal, with the same length."),
                          "normals", u),
                    RealVec2(exact(normal)), mistakes::ofNormal({u, "u"}, normal, isLeft));
}

std::optional<Exercise> sum(ExerciseDice& dice) {
    const auto pair = friendlyPair(dice);
    if (!pair)
        return std::nullopt;
    const auto [u, v] = *pair;
    return answered(about(dice, tr("u = {0} and v = {1}. Find u + v."), "add", u, v),
                    RealVec2(exact(u + v)), mistakes::ofSum({u, "u"}, {v, "v"}));
}

std::optional<Exercise> sumLength(ExerciseDice& dice) {
    const auto pair = friendlyPair(dice);
    if (!pair)
        return std::nullopt;
    const auto [u, v] = *pair;
    return answered(about(dice, tr("u = {0} and v = {1}. Find the length of u + v."), "add", u, v),
                    chalkline::magnitude(exact(u + v)),
                    mistakes::ofLengthOfSum({u, "u"}, {v, "v"}));
}

std::optional<Exercise> difference(ExerciseDice& dice) {
    const auto pair = friendlyPair(dice);
    if (!pair)
        return std::nullopt;
    const auto [u, v] = *pair;
    return answered(about(dice, tr("u = {0} and v = {1}. Find u − v."), "subtract", u, v),
                    RealVec2(exact(u - v)), mistakes::ofDifference({u, "u"}, {v, "v"}));
}

std::optional<Exercise> dotProduct(ExerciseDice& dice) {
    const auto pair = friendlyPair(dice);
    if (!pair)
        return std::nullopt;
    const auto [u, v] = *pair;
    return answered(about(dice, tr("u = {0} and v = {1}. Find u · v."), "dot", u, v),
                    dot(RealVec2(exact(u)), exact(v)), mistakes::ofDotProduct(u, v));
}

std::optional<Exercise> angle(ExerciseDice& dice) {
    const auto pair = friendlyPair(dice);
    if (!pair)
        return std::nullopt;
    const auto [u, v] = *pair;
    const Angle between = *angleBetween(exact(u), exact(v));
    Exercise exercise =
        about(dice,
              isInRadians(dice)
                  ? tr("Find the angle between u = {0} and v = {1}, in radians to two decimals.")
                  : tr("Find the angle between u = {0} and v = {1}, to the nearest degree."),
              "angle-between", u, v);
    const auto number = [&](const Real& value) { return Speller(dice.notation)(value).operand(); };
    const RealVec2 a = exact(u);
    const RealVec2 b = exact(v);
    exercise.working = {sentence(tr("u · v = {0} × {1} + {2} × {3} = {4}."), number(a.x),
                                 number(b.x), number(a.y), number(b.y),
                                 Speller(dice.notation)(dot(a, b)).text),
                        sentence(tr("|u| = {0}, and |v| = {1}."),
                                 Speller(dice.notation)(chalkline::magnitude(a)).text,
                                 Speller(dice.notation)(chalkline::magnitude(b)).text),
                        sentence(tr("cos θ = (u · v) ÷ (|u| × |v|) ≈ {0}."),
                                 numberText(dot(u, v) / length(u) / length(v), 3)),
                        sentence(tr("So θ {0}."), showAngleIn(between, dice.notation).related())};
    return answered(std::move(exercise), between, mistakes::ofAngleBetween(between.degrees()));
}

std::optional<Exercise> projection(ExerciseDice& dice) {
    const Vec2 line = dice.slanted(2);
    const Vec2 along = line * dice.oneOf({-2, -1, 1, 2});
    const Vec2 u = along + quarterTurn(line) * dice.oneOf({-2, -1, 1, 2});
    const Vec2 v = line * dice.whole(2, 3);
    if (length(u) > 7 || along == v)
        return std::nullopt;
    return answered(about(dice, tr("Find the projection of u = {0} on v = {1}."), "project", u, v),
                    *chalkline::projection(exact(u), exact(v)),
                    mistakes::ofProjection({u, "u"}, {v, "v"}));
}

std::optional<Exercise> reflection(ExerciseDice& dice) {
    const Vec2 u = dice.slanted(4);
    const Vec2 normal = dice.oneOf<Vec2>({{0, 2}, {2, 0}, {0, -2}, {-2, 0}, {2, 2}, {-2, 2}});
    if (dot(u, normal) >= 0 || length(u) < 3)
        return std::nullopt;
    const RealVec2 answer = *chalkline::reflection(exact(u), exact(normal));
    Exercise exercise =
        about(dice,
              tr("A ball with velocity u = {0} hits a wall whose normal is v = {1}. "
                 "Find its velocity after the bounce."),
              "reflect", u, normal);
    const Vec2 wall = quarterTurn(normal) * 1.5;
    exercise.scene = sceneWith({Vector{-u, u}, Vector{{}, normal}});
    exercise.scene.add({tr("wall"), Segment{-wall, wall}});
    return answered(std::move(exercise), answer, mistakes::ofReflection(u, rounded(answer)));
}

} // namespace chalkline::draft
