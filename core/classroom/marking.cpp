#include "core/classroom/marking.h"

#include "core/geometry/cell_grid.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/overloaded.h"
#include "core/numbers/sentence.h"
#include "core/teaching/math_notation.h"
#include "core/teaching/space_figure.h"
#include "core/teaching/steps/algorithm_table.h"
#include "core/teaching/whole_figure.h"
#include "core/text/words.h"

namespace chalkline {
namespace {

bool isWithinTurn(double degrees) {
    return degrees >= 0 && degrees < 360;
}

/// For a response that is no known mistake.
std::string generalRemark(const Exercise& exercise, const Response& response) {
    constexpr double near = 0.06;
    if (exercise.asks == Asks::Coefficients && response.index() != exercise.answer.index())
        return tr("The answer is a vector, so write it with a and b.");
    const auto isMirrored = [](Vec3 a, Vec3 b) {
        return a.x * b.x < 0 || a.y * b.y < 0 || a.z * b.z < 0;
    };
    if (const auto* wanted = std::get_if<Triple>(&exercise.answer)) {
        const auto* given = std::get_if<Triple>(&response);
        if (!given)
            return tr("The answer has three parts, x, y and z.");
        const Vec3 off = given->whole() - wanted->whole();
        const std::array isWrong{std::abs(off.x) >= near, std::abs(off.y) >= near,
                                 std::abs(off.z) >= near};
        if (std::count(isWrong.begin(), isWrong.end(), true) == 1)
            return sentence(isMirrored(given->whole(), wanted->whole())
                                ? tr("Only {0} is wrong. Check its sign.")
                                : tr("Only {0} is wrong."),
                            isWrong[0]   ? "x"
                            : isWrong[1] ? "y"
                                         : "z");
    }
    if (std::holds_alternative<Triple>(response) && std::holds_alternative<Vec2>(exercise.answer))
        return tr("The answer has two parts, x and y, but that has three.");
    if (response.index() != exercise.answer.index())
        return std::holds_alternative<Vec2>(exercise.answer)
                   ? tr("The answer has two parts, x and y, but that is one number.")
                   : tr("The answer is one number, but that is a vector.");
    if (exercise.isDirection && !isWithinTurn(std::get<double>(response)))
        return tr("Give it from 0° up to 360°.");
    if (isSame(response, exercise.answer, near))
        return exercise.tolerance ? tr("Very close. Give it exactly, or to more decimals.")
                                  : tr("Very close. Give it exactly, or to two decimals.");
    if (const auto* cells = std::get_if<std::vector<Cell>>(&response)) {
        const auto& wanted = std::get<std::vector<Cell>>(exercise.answer);
        return trCounted(
            "{0} cell is missing, and {1} too many. {2}",
            "{0} cells are missing, and {1} too many. {2}", cellsMissingFrom(wanted, *cells).size(),
            std::to_string(cellsMissingFrom(*cells, wanted).size()),
            exercise.scene.objects().front()->kind() == Kind::Ray
                ? tr("Take the one in each column that is nearest to the line.")
                : tr("Test each cell's centre, and take care with those on the outline."));
    }
    if (const auto* v = std::get_if<Vec2>(&response); v && exercise.asks != Asks::Coefficients) {
        const Vec2 off = *v - std::get<Vec2>(exercise.answer);
        const bool isSign = isMirrored(lifted(*v, 0), lifted(std::get<Vec2>(exercise.answer), 0));
        if (std::abs(off.x) < near)
            return isSign ? tr("x is right, but y is not. Check its sign.")
                          : tr("x is right, but y is not.");
        if (std::abs(off.y) < near)
            return isSign ? tr("y is right, but x is not. Check its sign.")
                          : tr("y is right, but x is not.");
    }
    return tr("Not quite. Check your working against the drawing.");
}

/// One that lies far off is left out, or it would shrink the question to a speck.
Figure tripleFigure(const Exercise& exercise, Vec3 v, Ink ink, const std::string& text) {
    constexpr double furthest = 40;
    const Label label{.text = text, .ink = ink, .role = Label::Role::Value};
    const Vec3 tail = lifted(exercise.tail, exercise.tailHeight);
    if (length(v) > furthest)
        return {};
    if (exercise.asks == Asks::Point)
        return {
            .inSpace = {space::Dot{v, ink, mark::Dot::Look::Solid, 6}, space::Name{v, v, label}}};
    return {.inSpace = {space::Line{{tail, tail + v}, {ink, Weight::Bold, Dash::Solid, 0.85}, true},
                        space::Name{tail + v, tail + v, label, v}}};
}

Vec2 firstVectorOf(const Exercise& exercise) {
    return arrowOf(exercise.scene.objects().front()->shape).value_or(Vector{}).components;
}

} // namespace

Marking markResponse(const Exercise& exercise, const Response& response) {
    const double tolerance = exercise.tolerance.value_or(toleranceFor(exercise.asks));
    const auto* degrees = exercise.isDirection ? std::get_if<double>(&response) : nullptr;
    if (degrees ? isWithinTurn(*degrees) &&
                      std::abs(std::remainder(*degrees - std::get<double>(exercise.answer), 360)) <=
                          tolerance
                : isSame(response, exercise.answer, tolerance))
        return {true, {}, sentence(tr("Right: {0}."), exercise.answerText)};
    // A mistake is recognised even if it was rounded on the way.
    for (const Mistake& mistake : exercise.mistakes)
        if (isSame(response, mistake.response, 4 * tolerance))
            return {false, mistake.slip, mistake.explanation};
    return {false, {}, generalRemark(exercise, response)};
}

std::unique_ptr<Trace> traceOf(const Exercise& exercise) {
    const Algorithm& algorithm = *findAlgorithm(exercise.algorithm);
    return algorithm.trace({objectsFor(algorithm.question, focusOn(exercise.scene, {}, {})),
                            exercise.scene,
                            {},
                            exercise.notation});
}

std::vector<std::string> workingOf(const Exercise& exercise) {
    if (!exercise.working.empty())
        return exercise.working;
    const auto trace = traceOf(exercise);
    std::vector<std::string> working;
    for (std::size_t i = 0; i < trace->size(); ++i)
        working.push_back(trace->step(i).text);
    if (const auto* sum = std::get_if<Vec2>(&trace->outcome().answer);
        sum && exercise.asks == Asks::Number)
        working.push_back(sentence(tr("By Pythagoras, its length is √({0}² + {1}²) = {2}."),
                                   showExact(exact(*sum).x).operand(),
                                   showExact(exact(*sum).y).operand(), exercise.answerText));
    return working;
}

Figure responseFigure(const Exercise& exercise, const Response& response, Ink ink,
                      const std::string& label) {
    const Vec2 tail = exercise.tail;
    const Stroke dashed{ink, Weight::Normal, Dash::Dashed};
    const auto labelled = [&](Mark mark, Vec2 at, Vec2 side) {
        return Figure{{std::move(mark)}, {Label{at, label, ink, side, Label::Role::Value}}};
    };
    if (exercise.asks == Asks::Coefficients ||
        (exercise.algorithm.empty() && std::holds_alternative<double>(response)))
        return {};
    return std::visit(
        Overloaded{
            [&](Vec2 v) {
                return exercise.asks == Asks::Point
                           ? labelled(mark::Dot{v, ink}, v, {1, -1})
                           : labelled(mark::Arrow{tail,
                                                  tail + v,
                                                  {ink, Weight::Bold, Dash::Solid, 0.85}},
                                      tail + v, v);
            },
            [&](double number) {
                if (exercise.asks == Asks::Angle) {
                    // A direction starts at +x. An angle between two starts at u, and turns towards
                    // v.
                    const bool isBetween = exercise.algorithm == "angle-between";
                    const Vec2 u = firstVectorOf(exercise);
                    const double turn =
                        isBetween &&
                                cross(u, exercise.scene.objects()[1]->as<Vector>()->components) < 0
                            ? -number
                            : number;
                    const Vec2 end =
                        Angle::fromDegrees((isBetween ? direction(exact(u))->degrees() : 0) + turn)
                            .unitVector() *
                        4;
                    return labelled(mark::Line{{tail, end}, dashed}, end, end);
                }
                const bool isLength =
                    exercise.algorithm != "dot" && firstVectorOf(exercise) != Vec2{};
                if (!isLength || number <= 0)
                    return Figure();
                const Vec2 towards =
                    unitOr(exercise.algorithm == "add"
                               ? std::get<Vec2>(traceOf(exercise)->outcome().answer)
                               : firstVectorOf(exercise),
                           {1, 0});
                return labelled(mark::Disc{tail, number, ink, 0, dashed}, towards * number,
                                towards);
            },
            [&](const std::vector<Cell>& cells) {
                const mark::Cells outlines{cells, 1, ink, 1, mark::Cells::Look::Outlined};
                return cells.empty()
                           ? Figure()
                           : labelled(outlines, centreOf(cells.front(), 1) + Vec2{0, 0.5}, {0, 1});
            },
            [&](const Triple& triple) {
                return tripleFigure(exercise, triple.whole(), ink, label);
            },
            [](Location) { return Figure(); }},
        response);
}

Figure solutionFigure(const Exercise& exercise) {
    const auto trace = exercise.algorithm.empty() ? nullptr : traceOf(exercise);
    Figure figure = trace ? trace->figure(trace->size() - 1, 1) : exercise.solution;
    if (exercise.asks == Asks::Vector || std::holds_alternative<Triple>(exercise.answer))
        figure.append(responseFigure(exercise, exercise.answer, Ink::Green, tr("answer")));
    return figure;
}

bool canBeDrawn(const Exercise& exercise) {
    const auto* v =
        exercise.asks == Asks::Coefficients ? nullptr : std::get_if<Vec2>(&exercise.answer);
    return v ? v->x == std::floor(v->x) && v->y == std::floor(v->y) : exercise.asks == Asks::Cells;
}

mark::Cells cellBackdrop(const Box& box) {
    mark::Cells backdrop{{}, 1, Ink::Axis, 0.3, mark::Cells::Look::Outlined};
    for (auto row = std::lround(box.min.y); row <= std::lround(box.max.y); ++row)
        for (auto column = std::lround(box.min.x); column <= std::lround(box.max.x); ++column)
            backdrop.cells.push_back({column, row});
    return backdrop;
}

Box fieldOf(const Exercise& exercise) {
    if (projectionOf(exercise.scene)) {
        const Surroundings surroundings = surroundingsOf(exercise.scene, {});
        Box seen = boundsOf(sceneFigure(surroundings));
        const Box solved = boundsOf(sceneFigure(surroundings, solutionFigure(exercise)));
        const Vec2 centre = seen.centre();
        for (const Vec2 corner : {solved.min, solved.max})
            seen.include(Box::around(corner, centre * 2 - corner));
        return seen.grown(0.8);
    }
    Box box = boundsOf(exercise.scene);
    if (exercise.asks == Asks::Cells || exercise.asks == Asks::Verdict ||
        (!exercise.scene.settings.showsAxes && !box.isEmpty()) ||
        (exercise.asks == Asks::Point && !exercise.algorithm.empty()))
        return box.grown(1.5);
    const auto isShape = [](const ObjectPtr& object) {
        return object->kind() == Kind::Polygon || object->kind() == Kind::Cloud ||
               object->kind() == Kind::Segment;
    };
    if (exercise.asks != Asks::Point &&
        std::any_of(exercise.scene.objects().begin(), exercise.scene.objects().end(), isShape))
        return box.grown(exercise.asks == Asks::Vector ? 3 : 1.5); // The origin is nothing special.
    box.include(boundsOf(solutionFigure(exercise)));
    const double across = std::ceil(std::max({-box.min.x, box.max.x, 4.0})) + 1;
    const double up = std::ceil(std::max({-box.min.y, box.max.y, 4.0})) + 1;
    return {{-across, -up}, {across, up}};
}

} // namespace chalkline
