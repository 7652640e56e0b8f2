// Exercises on figures, forces and matrices. Each is set up and solved with lines of input, so its
// key is the Working panel's.

#include "core/classroom/exercise_drafts.h"
#include "core/classroom/known_mistakes.h"
#include "core/formula/definition.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/teaching/object_figure.h"
#include "core/text/words.h"
#include "core/topics/figures/solution.h"

#include <array>
#include <cmath>

namespace chalkline::draft {

namespace {

using InputLines = std::vector<std::string>;

Scene afterLines(Scene scene, const InputLines& lines) {
    for (const std::string& line : lines)
        scene = std::get<Definition>(define(scene, line)).scene;
    return scene;
}

void restyle(Scene& scene, const std::string& name, const std::function<void(Object&)>& adjust) {
    Object object = *scene.findByName(name);
    adjust(object);
    scene.replace(std::move(object));
}

std::string typedPair(Vec2 v) {
    return sentence("({0}, {1})", shortestText(v.x), shortestText(v.y));
}

std::string spelt(Vec2 v, const ExerciseDice& dice) {
    return Speller(dice.notation)(RealVec2(exact(v))).text;
}

std::string factorText(Vec2 v, const ExerciseDice& dice) {
    return sentence(dice.notation.vectorForm == VectorForm::Basis ? "({0})" : "{0}",
                    spelt(v, dice));
}

/// The last of the solving lines gives the answer and the working.
Exercise solvedBy(const ExerciseDice& dice, std::string prompt, Scene scene,
                  const InputLines& solving, std::vector<Mistake> mistakes) {
    Exercise exercise{.prompt = std::move(prompt),
                      .scene = std::move(scene),
                      .mistakes = std::move(mistakes),
                      .notation = dice.notation};
    exercise.notation.angleUnit = AngleUnit::Degrees;
    const Scene solved = afterLines(exercise.scene, solving);
    const Solution solution = solve(*solved.objects().back(), solved, exercise.notation);
    exercise.workAs(solution.rows.front().working);

    exercise.solution = solution.marks;
    const Surroundings surroundings = surroundingsOf(solved, {});
    for (std::size_t i = exercise.scene.objects().size(); i < solved.objects().size(); ++i)
        if (!arrowOf(solved.objects()[i]->shape)) // An answer that is a vector is drawn as one.
            exercise.solution.append(objectFigure(solved.objects()[i], surroundings));

    const TypedQuantity& result = solution.result();
    exercise.answerText = plainText(solution.rows.front().forms.front());
    if (const auto* number = std::get_if<Number>(&result)) {
        exercise.asks = number->isAngle ? Asks::Angle : Asks::Number;
        exercise.answer = number->value.toDouble();
    } else if (const auto* combination = std::get_if<Combination>(&result)) {
        exercise.asks = Asks::Coefficients;
        exercise.answer =
            rounded(RealVec2{combination->coefficients[0], combination->coefficients[1]});
    } else {
        exercise.asks = typeOf(result) == QuantityType::Point ? Asks::Point : Asks::Vector;
        exercise.answer = rounded(std::get<RealVec2>(asArithmetic(result)));
    }
    return exercise;
}

/// Two unequal parts with no common factor.
std::optional<std::pair<double, double>> unequalParts(ExerciseDice& dice) {
    const double m = dice.whole(1, 3);
    const double n = dice.whole(1, 3);
    return m == n ? std::nullopt : std::optional(std::pair(m, n));
}

std::string matrixText(Vec2 top, Vec2 bottom) {
    return sentence("[[{0}, {1}], [{2}, {3}]]", shortestText(top.x), shortestText(top.y),
                    shortestText(bottom.x), shortestText(bottom.y));
}

} // namespace

std::optional<Exercise> ratio(ExerciseDice& dice) {
    const auto parts = unequalParts(dice);
    const Vec2 a = dice.slanted(5);
    const Vec2 step = dice.slanted(2);
    if (!parts)
        return std::nullopt;
    const auto [m, n] = *parts;
    const Vec2 b = a + step * (m + n);
    if (std::max(std::abs(b.x), std::abs(b.y)) > 7)
        return std::nullopt;
    return solvedBy(
        dice,
        sentence(tr("A = {0} and B = {1}. Find the point P on AB with AP : PB = {2} : {3}."),
                 coordinatesText(a), coordinatesText(b), shortestText(m), shortestText(n)),
        afterLines({},
                   {"A = point" + typedPair(a), "B = point" + typedPair(b), "s = segment(A, B)"}),
        {sentence("P = divide(A, B, {0}, {1})", shortestText(m), shortestText(n))},
        mistakes::ofRatio({a, "A"}, b, m, n));
}

std::optional<Exercise> vectorProof(ExerciseDice& dice) {
    const auto parts = unequalParts(dice);
    const bool isFromMiddle = dice.sign() > 0;
    if (!parts)
        return std::nullopt;
    const auto [m, n] = *parts;
    Scene scene =
        afterLines({}, {"O = point(0, 0)", "A = point(2, 5)", "B = point(7, 0)", "a = OA", "b = OB",
                        "s = segment(A, B)",
                        sentence("P = divide(A, B, {0}, {1})", shortestText(m), shortestText(n))});
    if (isFromMiddle)
        scene = afterLines(scene, {"M = midpoint(O, B)"});
    scene.settings.showsGrid = scene.settings.showsAxes = false;

    const Vec2 start{0, isFromMiddle ? 0.5 : 0};
    const double t = m / (m + n);
    Exercise exercise = solvedBy(
        dice,
        sentence(isFromMiddle ? tr("OA = a and OB = b. M is the midpoint of OB, and AP : PB = {0} "
                                   ": {1}. Write MP in terms of a and b.")
                              : tr("OA = a and OB = b. P is on AB, with AP : PB = {0} : {1}. Write "
                                   "OP in terms of a and b."),
                 shortestText(m), shortestText(n)),
        std::move(scene), {isFromMiddle ? "express(MP, a, b)" : "express(OP, a, b)"},
        {{Slip::RatioReversed, Vec2{t, 1 - t} - start,
          tr("That has the parts the wrong way round. P takes more of the end that it is nearer "
             "to.")},
         {Slip::SubtractionReversed, Vec2{1 + t, -t} - start,
          tr("You took AB to be a − b. From A to B is back along a and then out along b, so it is "
             "b − a.")},
         {Slip::StartForgotten, Vec2{-t, t}, tr("That is only AP. You must get to A first.")}});
    const std::string part =
        Rational(static_cast<std::int64_t>(m), static_cast<std::int64_t>(m + n)).toString();
    exercise.typesetWorking.clear();
    exercise.working = {tr("From A to B is back along a and out along b, so AB = b − a."),
                        sentence(tr("P is {0} of the way along, so AP = {0} (b − a)."), part),
                        sentence(isFromMiddle ? "MP = MO + OA + AP = −½b + a + {0} (b − a) = {1}"
                                              : "OP = OA + AP = a + {0} (b − a) = {1}",
                                 part, exercise.answerText)};
    return exercise;
}

std::optional<Exercise> linesMeet(ExerciseDice& dice) {
    const Vec2 at = dice.slanted(3);
    const Vec2 d = dice.slanted(2);
    const Vec2 e = dice.slanted(2);
    const double t = dice.whole(1, 3);
    const double s = -dice.whole(1, 2);
    const Vec2 a = at - d * t;
    const Vec2 b = at - e * s;
    if (std::abs(cross(d, e)) < 3 || length(a) > 7 || length(b) > 7)
        return std::nullopt;
    const InputLines lines{sentence("l = line(A, {0})", typedPair(d)),
                           sentence("m = line(B, {0})", typedPair(e)), "P = intersect(l, m)"};
    return solvedBy(
        dice,
        sentence(tr("l is r = {0} + t {1}, and m is r = {2} + s {3}. Where do they meet?"),
                 spelt(a, dice), factorText(d, dice), spelt(b, dice), factorText(e, dice)),
        afterLines({}, {"A = point" + typedPair(a), "B = point" + typedPair(b)}), lines,
        {{Slip::ParametersForPoint, Vec2{t, s},
          tr("Those are t and s. Put one of them into its own line to get the point.")},
         {Slip::ParameterInOtherLine, a + d * s,
          tr("You put s into l. Each line has its own parameter, and l takes t.")},
         {Slip::ParameterInOtherLine, b + e * t,
          tr("You put t into m. Each line has its own parameter, and m takes s.")}});
}

std::optional<Exercise> bearing(ExerciseDice& dice) {
    const Vec2 a = dice.slanted(2);
    const Vec2 gap = dice.slanted(5);
    Exercise exercise = solvedBy(
        dice,
        sentence(tr("A = {0} and B = {1}, and north is up. Find the bearing of B from A, to the "
                    "nearest degree."),
                 coordinatesText(a), coordinatesText(a + gap)),
        afterLines({}, {"A = point" + typedPair(a), "B = point" + typedPair(a + gap)}),
        {"θ = bearing(AB)"}, mistakes::ofBearing(gap));
    exercise.solution.add(mark::Arrow{a, a + gap, {Ink::Muted}});
    const Written nearest =
        writeBearing(Angle::exactly(std::round(std::get<double>(exercise.answer))), {});
    exercise.answerText = Shown{nearest.shown().text, std::abs(gap.x) != std::abs(gap.y)}.alone();
    return exercise;
}

std::optional<Exercise> relativeVelocity(ExerciseDice& dice) {
    const Vec2 u = dice.slanted(4);
    const Vec2 v = dice.slanted(4);
    if (std::abs(cross(u, v)) < 4)
        return std::nullopt;
    Exercise exercise = solvedBy(
        dice,
        sentence(tr("A ferry has the velocity u = {0}, and a yacht v = {1}. Find the velocity of "
                    "the ferry relative to the yacht."),
                 spelt(u, dice), spelt(v, dice)),
        afterLines({}, {"u = " + typedPair(u), "v = " + typedPair(v)}), {"w = u - v"},
        {{Slip::SubtractionReversed, v - u,
          tr("That is the yacht as seen from the ferry. Take away the velocity of the one who is "
             "watching.")},
         {Slip::SubtractionAsAddition, u + v,
          tr("That is the sum. To see it from the yacht, take the yacht's velocity away.")}});
    exercise.algorithm = "subtract";
    exercise.workAs({});
    return exercise;
}

std::optional<Exercise> slope(ExerciseDice& dice) {
    const double weight = 10 * dice.whole(2, 9);
    const double degrees = dice.oneOf({15, 20, 25, 30, 35, 40});
    const bool isAlong = dice.sign() > 0;
    const std::string angle = shortestText(degrees) + "°";
    Scene scene = afterLines({}, {"A = point(-5, -2)", "B = point(4, -2)",
                                  "C = A + (9, 9 tan(" + angle + "))", "S = polygon(A, B, C)",
                                  "θ = angle(B, A, C)", "P = midpoint(A, C)",
                                  "W = vector(P, P + (0, -3.5))"});
    scene.settings.showsGrid = scene.settings.showsAxes = false;
    for (const char* name : {"A", "B", "C"})
        restyle(scene, name, [](Object& object) { object.hidden = true; });
    restyle(scene, "θ", [&](Object& object) { object.style.caption = angle; });
    for (const char* name : {"S", "P"})
        restyle(scene, name, [](Object& object) { object.style.label = Style::Shows::Nothing; });

    const double right = weight * (isAlong ? Angle::fromDegrees(degrees).unitVector().y
                                           : Angle::fromDegrees(degrees).unitVector().x);
    Exercise exercise = solvedBy(
        dice,
        sentence(isAlong
                     ? tr("A box of weight {0} N lies on a slope of {1}. Find the part F of its "
                          "weight W down the slope, in N.")
                     : tr("A box of weight {0} N lies on a slope of {1}. Find the part F of its "
                          "weight W into the slope, in N."),
                 shortestText(weight), angle),
        {},
        {sentence("W = (0, -{0})", shortestText(weight)),
         sentence(isAlong ? "F = along(W, {0})" : "F = across(W, {0})", angle)},
        mistakes::ofWeightOnSlope(weight, degrees, isAlong));
    exercise.asks = Asks::Number;
    exercise.answer = right;
    const Real part =
        (isAlong ? sine : cosine)(Rational::fromDecimal(degrees)) * Rational::fromDecimal(weight);
    exercise.answerText = sentence(tr("{0} N"), showAsDecimal(part, dice.notation).alone());
    for (const ObjectPtr& made : std::vector(
             afterLines(scene, {"D = along(W, " + angle + ")", "Q = across(W, " + angle + ")"})
                 .objects()))
        if (const auto arrow = arrowOf(made->shape); arrow && made->name != "W") {
            const Vec2 from = scene.findByName("P")->as<Point>()->at;
            exercise.solution.add(mark::Arrow{
                from, from + arrow->components, {Ink::Muted, Weight::Normal, Dash::Dashed}});
            exercise.solution.add(Label{from + arrow->components,
                                        (made->name == "D" ? "W sin " : "W cos ") + angle,
                                        Ink::Muted, arrow->components, Label::Role::Value});
        }
    exercise.scene = std::move(scene);
    return exercise;
}

std::optional<Exercise> equilibrant(ExerciseDice& dice) {
    const std::array forces{dice.slanted(4), dice.slanted(4), dice.slanted(4)};
    const Vec2 sum = forces[0] + forces[1] + forces[2];
    if (length(sum) < 2 || length(sum) > 6 ||
        cross(forces[0], forces[1]) * cross(forces[1], forces[2]) * cross(forces[0], forces[2]) ==
            0)
        return std::nullopt;
    return solvedBy(dice,
                    sentence(tr("The forces P = {0}, Q = {1} and R = {2} act on a ring. Find the "
                                "one force E that holds it still."),
                             spelt(forces[0], dice), spelt(forces[1], dice),
                             spelt(forces[2], dice)),
                    afterLines({}, {"P = " + typedPair(forces[0]), "Q = " + typedPair(forces[1]),
                                    "R = " + typedPair(forces[2])}),
                    {"E = equilibrant(P, Q, R)"}, mistakes::ofEquilibrant(sum));
}

std::optional<Exercise> matrixImage(ExerciseDice& dice) {
    const Vec2 top = dice.slanted(2);
    const Vec2 bottom = dice.slanted(2);
    const Vec2 u = dice.slanted(3);
    if (cross(top, bottom) == 0 || length({dot(top, u), dot(bottom, u)}) > 8)
        return std::nullopt;
    return solvedBy(dice,
                    sentence(tr("M has the rows {0} and {1}, and u = {2}. Find w = M u."),
                             coordinatesText(top), coordinatesText(bottom), spelt(u, dice)),
                    afterLines({}, {"u = " + typedPair(u), "M = " + matrixText(top, bottom)}),
                    {"w = M u"}, mistakes::ofMatrixImage("M", top, bottom, {u, "u"}));
}

std::optional<Exercise> determinant(ExerciseDice& dice) {
    const Vec2 top = dice.slanted(4);
    const Vec2 bottom = dice.slanted(4);
    return solvedBy(dice,
                    sentence(tr("M has the rows {0} and {1}. Find its determinant."),
                             coordinatesText(top), coordinatesText(bottom)),
                    afterLines({}, {"M = " + matrixText(top, bottom)}), {"d = det(M)"},
                    mistakes::ofDeterminant(top, bottom));
}

} // namespace chalkline::draft
