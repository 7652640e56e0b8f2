#include "core/classroom/ask.h"

#include "core/classroom/ask_mistakes.h"
#include "core/formula/scene_formulas.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/scene/space.h"
#include "core/teaching/object_text.h"
#include "core/teaching/quantity_text.h"
#include "core/text/words.h"
#include "core/topics/figures/solution.h"

#include <cmath>

namespace chalkline {

namespace {

bool isOfTurn(Ask::As as) {
    return as == Ask::As::Direction || as == Ask::As::Bearing;
}

/// The value as the kind that is asked for. A direction may be asked of a vector.
Result<Quantity> answerAs(Ask::As as, Quantity value, YAxis yAxis) {
    if (const auto* undefined = std::get_if<Undefined>(&value))
        return Error{{}, sentence(tr("the answer has no value: {0}"), undefined->reason)};
    if (const auto* vector = std::get_if<RealVec2>(&value)) {
        const auto heading = isOfTurn(as) ? direction(*vector) : std::nullopt;
        if (heading)
            value = Number{
                degreesOf(as == Ask::As::Bearing ? bearingOf(*heading, yAxis) : *heading), true};
        else if (as == Ask::As::Vector)
            return value;
        else
            return Error{{}, tr("the answer is a vector, which is not the kind that is asked for")};
    }
    const Number& number = std::get<Number>(value);
    if (as == Ask::As::Vector)
        return Error{{}, tr("the answer is one number, which is not the kind that is asked for")};
    if (as == Ask::As::Number)
        return {Number{number.value}};
    Real degrees = number.degrees();
    if (isOfTurn(as))
        degrees = degrees - Rational::fromDecimal(360 * std::floor(degrees.toDouble() / 360));
    return {Number{.value = degrees, .isAngle = true, .isBearing = as == Ask::As::Bearing}};
}

/// As the Working panel would have it.
void addWorking(Exercise& exercise, const Expression& answer) {
    Scene scene = exercise.scene;
    std::string name = tr("answer");
    while (scene.findByName(name))
        name += "'";
    const ObjectId id =
        scene.add({name, Formula{printExpression(answer, vocabularyOf(scene).isObject)}});
    evaluateChanges(scene, exercise.scene);
    const Solution solution = solve(*scene.find(id), scene, exercise.notation);
    exercise.workAs(solution.rows.front().working);
    exercise.solution = solution.marks;
}

} // namespace

Result<Exercise> exerciseOf(const Ask& ask, const Scene& scene, const Notation& notation) {
    const Expression expression = parseIn(scene, ask.answer);
    const TypedEvaluation evaluation = evaluateIn(scene, expression, standardFunctions());
    if (evaluation.fault)
        return Error{{}, evaluation.fault->message};
    const auto triple = isInSpace(evaluation.value) ? positionIn(evaluation.value) : std::nullopt;
    if (triple && ask.as != Ask::As::Vector)
        return Error{{}, tr("the answer is a vector, which is not the kind that is asked for")};
    const auto value = answerAs(ask.as, triple ? RealVec2() : asArithmetic(evaluation.value),
                                scene.settings.yAxis);
    if (!value)
        return value.error();

    Exercise exercise{.prompt = ask.text,
                      .scene = scene,
                      .tail = evaluation.placing.tail.value_or(Vec2{}),
                      .notation = Speller(notation).notation,
                      .unit = ask.unit,
                      .isDirection = isOfTurn(ask.as),
                      .tailHeight = evaluation.placing.tailHeight};
    exercise.notation.yAxis = scene.settings.yAxis;
    if (ask.as == Ask::As::Bearing)
        exercise.notation.angleUnit = AngleUnit::Degrees;
    if (const auto* vector = std::get_if<RealVec2>(&*value)) {
        const bool isPlace =
            liftedType(typeOf(evaluation.value).value()) == QuantityType::SpacePoint ||
            evaluation.placing.isPlace();
        exercise.asks = isPlace ? Asks::Point : Asks::Vector;
        exercise.answer = triple ? Response(Triple(rounded(*triple))) : rounded(*vector);
    } else {
        exercise.asks = ask.as == Ask::As::Number ? Asks::Number : Asks::Angle;
        exercise.answer = std::get<Number>(*value).value.toDouble();
    }
    if (const auto names = namesIn(expression); exercise.isDirection && !names.empty()) {
        const Shape& first = scene.findByName(names.front())->shape; // A direction is taken there.
        if (const auto* point = std::get_if<Point>(&first))
            exercise.tail = point->at;
        else if (const auto arrow = arrowOf(first))
            exercise.tail = arrow->tail;
    }
    // A reply that is just at the limit must not fail by a double's rounding.
    constexpr double slack = 1 + 1e-9;
    exercise.tolerance = ask.within ? *ask.within * slack + 1e-12 : toleranceFor(exercise.asks);
    const Written written =
        triple ? writeValue(evaluation.value, exercise.notation) : write(*value, exercise.notation);
    exercise.answerText =
        plainText(exercise.asks == Asks::Angle ? written.alone() : written.inFull());
    if (!ask.unit.empty())
        exercise.answerText += ' ' + ask.unit;
    addKnownMistakes(exercise, expression, ask.as);
    addWorking(exercise, expression);
    return exercise;
}

std::optional<Ask::As> usualKindOf(const std::string& answer, const Scene& scene) {
    const Expression expression = parseIn(scene, answer);
    const TypedQuantity value = evaluateIn(scene, expression, standardFunctions()).value;
    const auto* number = std::get_if<Number>(&value);
    if (std::holds_alternative<Truth>(value))
        return Ask::As::Number;
    if (!number)
        return positionIn(value) ? std::optional(Ask::As::Vector) : std::nullopt;
    if (isCallOf(expression, "angle") && expression.nodes.back().arity == 1)
        return Ask::As::Direction;
    return number->isBearing ? Ask::As::Bearing
           : number->isAngle ? Ask::As::Angle
                             : Ask::As::Number;
}

} // namespace chalkline
