#include "core/classroom/exercise_drafts.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/number_text.h"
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
    exercise.answerText =
        shown.isRounded && exercise.notation.angleUnit == AngleUnit::Degrees &&
                !exercise.notation.countsFigures
            ? sentence("≈ {0}°", withTrueMinus(shortestText(std::round(answer.degrees()))))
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
    const auto [x, y] = rounded(answer);
    std::vector<Mistake> mistakes{
        {Slip::SineAndCosineSwapped, Vec2{y, x},
         dice.notation.hasBearings
             ? tr("Sine and cosine are swapped. A bearing is measured from north, so x takes the "
                  "sine and y the cosine.")
             : tr("Sine and cosine are swapped. The angle is measured from the x "
                  "axis, so x takes the cosine and y the sine.")}};
    for (const Vec2 signs : {Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}})
        mistakes.push_back({Slip::WrongQuadrant, Vec2{x * signs.x, y * signs.y},
                            tr("The sizes are right, but that is in the wrong quadrant. Left is "
                               "negative x, and down is negative y.")});
    return answered(std::move(exercise), answer, std::move(mistakes));
}

std::optional<Exercise> magnitude(ExerciseDice& dice) {
    const Vec2 u = dice.slanted(6);
    return answered(
        about(dice, tr("Find the length of u = {0}."), "magnitude", u),
        chalkline::magnitude(exact(u)),
        {{Slip::ComponentsAdded, std::abs(u.x) + std::abs(u.y),
          tr("That is the way round two sides of the triangle. The straight way is shorter: use "
             "Pythagoras.")},
         {Slip::RootForgotten, dot(u, u),
          tr("That is the length squared. Take its square root.")}});
}

std::optional<Exercise> direction(ExerciseDice& dice) {
    if (dice.notation.hasBearings)
        return bearing(dice);
    const Vec2 u = dice.slanted(5);
    const auto degreesOf = [](Vec2 v) { return chalkline::direction(exact(v))->degrees(); };
    std::vector<Mistake> mistakes;
    for (const Vec2 other : {Vec2{-u.x, u.y}, Vec2{u.x, -u.y}, -u})
        mistakes.push_back(
            {Slip::WrongQuadrant, degreesOf(other),
             tr("That is as steep as u, but in the wrong quadrant. A calculator's atan "
                "cannot see the signs of x and y, so sketch the arrow.")});
    if (std::abs(u.x) != std::abs(u.y))
        mistakes.push_back(
            {Slip::SineAndCosineSwapped,
             degreesOf({std::copysign(u.y, u.x), std::copysign(u.x, u.y)}),
             tr("x and y are swapped. The angle to the x axis has the tangent y ÷ x.")});
    for (const Mistake& mistake : std::vector(mistakes))
        if (const double degrees = std::get<double>(mistake.response); degrees > 180)
            mistakes.push_back({mistake.slip, degrees - 360, mistake.explanation});
    const bool isSigned = dice.notation.hasSignedDirections;
    if (u.y < 0)
        mistakes.push_back({Slip::NegativeDirection, degreesOf(u) - (isSigned ? 0 : 360),
                            isSigned
                                ? tr("That is the long way round. Below the x axis the direction "
                                     "is negative, so take a whole turn away.")
                                : tr("That is the turn clockwise, as a calculator gives it. Here "
                                     "it is measured anticlockwise, so add a whole turn.")});
    const char* prompt =
        isInRadians(dice)
            ? (isSigned ? tr("Find the direction of u = {0}, from −π to π, to two decimals.")
                        : tr("Find the direction of u = {0}, from 0 to 2π, to two decimals."))
        : isSigned ? tr("Find the direction of u = {0}, from −180° to 180°, to the nearest degree.")
                   : tr("Find the direction of u = {0}, from 0° to 360°, to the nearest degree.");
    return answered(about(dice, prompt, "direction", u),
                    isSigned ? *signedAngle({1, 0}, exact(u)) : *chalkline::direction(exact(u)),
                    std::move(mistakes));
}

std::optional<Exercise> scaling(ExerciseDice& dice) {
    const double k = dice.oneOf({-3.0, -2.0, -2.0, -1.5, -0.5, 0.5, 2.0, 3.0});
    const Vec2 u = dice.slanted(2) * (k == std::floor(k) ? 1 : 2);
    std::vector<Mistake> mistakes{
        {Slip::OneComponentScaled, Vec2{k * u.x, u.y},
         tr("Only x has been multiplied. Both components are, so the arrow stays on its line.")}};
    if (k < 0)
        mistakes.push_back(
            {Slip::NegativeNotReversed, u * -k,
             tr("The length is right, but a negative multiple points the opposite way.")});
    Exercise exercise{.prompt = sentence(tr("u = {0}. Find {1}u."), textOf(u, dice),
                                         withTrueMinus(shortestText(k))),
                      .scene = sceneWith({Vector{{}, u}, Slider{k}}),
                      .algorithm = "scale",
                      .notation = dice.notation};
    return answered(std::move(exercise), RealVec2(exact(u * k)), std::move(mistakes));
}

std::optional<Exercise> unitVector(ExerciseDice& dice) {
    const Vec2 size =
        dice.oneOf<Vec2>({{3, 4}, {4, 3}, {6, 8}, {8, 6}, {2, 2}, {3, 3}, {1, 2}, {3, 1}});
    const Vec2 signs = dice.slanted(1);
    const Vec2 u{size.x * signs.x, size.y * signs.y};
    const std::string ones =
        tr("That goes 1 across and 1 up or down, so its length is √2. A unit vector has length "
           "1: divide u by its length.");
    std::vector<Mistake> mistakes{
        {Slip::OnesAsUnitVector, signs, ones},
        {Slip::DividedBySquare, u / dot(u, u),
         tr("You divided by the length squared. Divide by the length itself.")}};
    if (signs != Vec2{1, 1})
        mistakes.push_back({Slip::OnesAsUnitVector, Vec2{1, 1}, ones});
    return answered(
        about(dice, tr("Find the unit vector that points the way of u = {0}."), "normalize", u),
        *normalized(exact(u)), std::move(mistakes));
}

std::optional<Exercise> normals(ExerciseDice& dice) {
    const Vec2 u = dice.slanted(5);
    const bool isLeft = dice.sign() > 0;
    const Vec2 normal = quarterTurn(u) * (isLeft ? 1 : -1);
    return answered(
        about(dice,
              isLeft ? tr("u = {0}. Find its left normal, with the same length.")
                     : tr("u = {0}. Find its right normal, with the same length."),
              "normals", u),
        RealVec2(exact(normal)),
        {{Slip::NormalsSwapped, -normal,
          isLeft
              ? tr("That is the right normal. Walk along u: left is a quarter turn anticlockwise.")
              : tr("That is the left normal. Walk along u: right is a quarter turn clockwise.")},
         {Slip::SwappedOnly, Vec2{u.y, u.x},
          tr("Swapping x and y is only half of it. One of them must also change sign.")}});
}

std::optional<Exercise> sum(ExerciseDice& dice) {
    const auto pair = friendlyPair(dice);
    if (!pair)
        return std::nullopt;
    const auto [u, v] = *pair;
    const std::string tipToTip = tr("That arrow joins tip to tip, which makes a difference. For a "
                                    "sum, slide v until its tail is on the tip of u.");
    return answered(
        about(dice, tr("u = {0} and v = {1}. Find u + v."), "add", u, v), RealVec2(exact(u + v)),
        {{Slip::TipToTip, v - u, tipToTip},
         {Slip::TipToTip, u - v, tipToTip},
         {Slip::ResultantReversed, -(u + v),
          tr("That is the way back. The sum runs from the first tail to the last tip.")}});
}

std::optional<Exercise> sumLength(ExerciseDice& dice) {
    const auto pair = friendlyPair(dice);
    if (!pair)
        return std::nullopt;
    const auto [u, v] = *pair;
    return answered(
        about(dice, tr("u = {0} and v = {1}. Find the length of u + v."), "add", u, v),
        chalkline::magnitude(exact(u + v)),
        {{Slip::MagnitudesAdded, length(u) + length(v),
          tr("You added the lengths like numbers, which works only if both point the same "
             "way. Add the vectors first.")},
         {Slip::PythagorasWithoutRightAngle, std::sqrt(dot(u, u) + dot(v, v)),
          tr("You used Pythagoras on |u| and |v|, but they are not at a right angle. Add "
             "the vectors first.")},
         {Slip::RootForgotten, dot(u + v, u + v),
          tr("That is the length squared. Take its square root.")}});
}

std::optional<Exercise> difference(ExerciseDice& dice) {
    const auto pair = friendlyPair(dice);
    if (!pair)
        return std::nullopt;
    const auto [u, v] = *pair;
    return answered(about(dice, tr("u = {0} and v = {1}. Find u − v."), "subtract", u, v),
                    RealVec2(exact(u - v)),
                    {{Slip::SubtractionReversed, v - u,
                      tr("That is v − u. The order matters: for u − v, go along u and then "
                         "backwards along v.")},
                     {Slip::SubtractionAsAddition, u + v,
                      tr("That is u + v. To subtract, turn v round before you add it.")}});
}

std::optional<Exercise> dotProduct(ExerciseDice& dice) {
    const auto pair = friendlyPair(dice);
    if (!pair)
        return std::nullopt;
    const auto [u, v] = *pair;
    return answered(
        about(dice, tr("u = {0} and v = {1}. Find u · v."), "dot", u, v),
        dot(RealVec2(exact(u)), exact(v)),
        {{Slip::DotAsVector, Vec2{u.x * v.x, u.y * v.y},
          tr("Those are the right products, but a dot product is one number. Add them up.")},
         {Slip::CrossForDot, cross(u, v),
          tr("That is the cross product. For the dot product, multiply x by x and y by y, and "
             "add.")}});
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
    exercise.working = {sentence("u · v = {0} × {1} + {2} × {3} = {4}.", number(a.x), number(b.x),
                                 number(a.y), number(b.y), Speller(dice.notation)(dot(a, b)).text),
                        sentence(tr("|u| = {0}, and |v| = {1}."),
                                 Speller(dice.notation)(chalkline::magnitude(a)).text,
                                 Speller(dice.notation)(chalkline::magnitude(b)).text),
                        sentence(tr("cos θ = (u · v) ÷ (|u| × |v|) ≈ {0}."),
                                 withTrueMinus(fixedText(dot(u, v) / length(u) / length(v), 3))),
                        sentence(tr("So θ {0}."), showAngleIn(between, dice.notation).related())};
    return answered(
        std::move(exercise), between,
        {{Slip::OuterAngle, 180 - between.degrees(),
          tr("That is 180° minus the angle. Keep the sign of the dot product: a negative one means "
             "obtuse.")},
         {Slip::OuterAngle, 360 - between.degrees(),
          tr("That is the long way round. The angle between two vectors is at most 180°.")}});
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
                    {{Slip::ProjectedTheOtherWay, u * (dot(u, v) / dot(u, u)),
                      tr("That is v projected on u. The answer must lie on the line of v.")},
                     {Slip::RejectionForProjection, u - along,
                      tr("That is the part of u across v. The projection is the part along it.")}});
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
    return answered(
        std::move(exercise), answer,
        {{Slip::ReflectedStraightBack, -u,
          tr("That sends the ball straight back. Only the part across the wall is reversed; the "
             "part "
             "along it is kept.")},
         {Slip::ReflectedAlongWall, -rounded(answer),
          tr("You reversed the part along the wall. It is the part across it that is reversed.")}});
}

} // namespace chalkline::draft
