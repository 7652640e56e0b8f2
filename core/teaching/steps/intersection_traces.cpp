#include "core/analysis/exact_subjects.h"
#include "core/numbers/sentence.h"
#include "core/teaching/intersection_text.h"
#include "core/teaching/notation.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/worked_trace.h"
#include "core/text/words.h"

namespace chalkline {
namespace {

/// What the three methods' explanations share. Each has a step for either segment, one to solve,
/// one to test, and the answer.
class SegmentPair {
public:
    /// `ends` are what the listing calls the four ends.
    SegmentPair(const Subject& subject, std::initializer_list<const char*> variables, Work work,
                const std::array<const char*, 4>& ends)
        : a(*subject.objects[0]), b(*subject.objects[1]), notation(subject.notation),
          trace(std::make_unique<WorkedTrace>(variables, work)) {
        const Segment& second = *b.as<Segment>();
        for (const Vec2 end : {first().from, first().to, second.from, second.to})
            given.push_back(Value::exact(ends.at(given.size()), exact(end), notation));
        trace->includeInFrame(boundsOf(a.shape));
        trace->includeInFrame(boundsOf(b.shape));
    }

    const Segment& first() const { return *a.as<Segment>(); }

    static WorkedTrace::Drawing line(const Object& object, const std::string& text) {
        const Segment segment = *object.as<Segment>();
        const Ink ink = inkOfObject(object);
        return construct::still(
            {{mark::Guide{segment.from,
                          segment.to - segment.from,
                          mark::Guide::Extent::BothWays,
                          {ink, Weight::Thin, Dash::Dashed, 0.6}}},
             {Label{lerp(segment.from, segment.to, 0.8), text, ink,
                    quarterTurn(segment.from - segment.to), Label::Role::Value}}});
    }

    /// A point far off is left out, so that the thumbnail still shows the segments.
    WorkedTrace::Drawing mark(const ExactVec2& point) const {
        Box near = boundsOf(a.shape);
        near.include(boundsOf(b.shape));
        if (!near.grown(3 * length(near.size())).contains(rounded(point)))
            return {};
        return construct::still(
            {{mark::Dot{rounded(point), Ink::Highlight, mark::Dot::Look::Hollow}}});
    }

    void say(stage::Stage line, std::string text, WorkedTrace::Drawing drawing = {}) {
        trace->give(given);
        trace->say(line, std::move(text), std::move(drawing));
    }

    std::unique_ptr<Trace> finish(stage::Stage line, const Intersection& result, std::string text) {
        const bool isTrue = result.kind == parametricOf(segmentsOf(a, b)).result.kind;
        say(line, std::move(text),
            isTrue && result.kind != Intersection::Kind::None
                ? construct::still(intersectionFigureOf(segmentsOf(a, b), notation))
                : WorkedTrace::Drawing());
        trace->conclude(NamedIntersection{a.name, b.name, result}, verdictOf(result, notation),
                        isTrue ? inkOf(result) : Ink::Vermilion);
        return std::move(trace);
    }

    const Object& a;
    const Object& b;
    Notation notation;
    std::unique_ptr<WorkedTrace> trace;
    std::vector<Value> given;
};

stage::Stage lastStageOf(Lines lines) {
    return lines == Lines::Cross ? stage::End : stage::Parallel;
}

Work workOf(const SlopeWorking& working) {
    const std::size_t slopes = (working.first.slope ? 1 : 0) + (working.second.slope ? 1 : 0);
    const bool solves = working.lines == Lines::Cross;
    return {.multiplications = slopes + (solves ? 1 : 0),
            .divisions = slopes + (solves && slopes == 2 ? 1 : 0)};
}

void sayEquation(SegmentPair& pair, stage::Stage line, const Object& object,
                 const LineEquation& equation) {
    const Segment& segment = *object.as<Segment>();
    const std::string number = line == stage::First ? "1" : "2";
    std::string_view pattern = tr("{0} has the slope {2}, so its line is {1}.");
    if (segment.from.x == segment.to.x && equation.slope)
        pattern = tr("{0} does not run in x, so it is given the slope {2}.");
    else if (segment.from == segment.to)
        return pair.say(line,
                        sentence(tr("{0} has zero length, so it has no line."), briefName(object)));
    else if (!equation.slope)
        pattern = tr("{0} is vertical, so it has no slope: its line is {1}.");

    if (equation.slope) {
        pair.trace->set(Value::exact("m" + number, *equation.slope, pair.notation));
        pair.trace->set(Value::exact("b" + number, equation.offset, pair.notation));
    } else {
        pair.given.push_back({"m" + number, "∞"});
    }
    pair.say(line,
             sentence(pattern, briefName(object), equationText(equation, pair.notation),
                      showFraction(equation.slope.value_or(0), pair.notation).alone()),
             SegmentPair::line(object, equationText(equation, pair.notation)));
}

/// The steps up to where the lines cross, which both slope methods take.
SegmentPair solveBySlopes(const Subject& subject, const SlopeWorking& working) {
    SegmentPair pair(subject, {"m1", "b1", "m2", "b2", trLater("point")}, workOf(working),
                     {"a", "b", "c", "d"});
    sayEquation(pair, stage::First, pair.a, working.first);
    sayEquation(pair, stage::Second, pair.b, working.second);
    if (working.lines == Lines::Undefined) {
        pair.say(
            stage::Parallel,
            tr("With no line there is nothing to solve: ask whether the point is on the other."));
    } else if (working.lines != Lines::Cross) {
        pair.say(stage::Parallel,
                 working.lines == Lines::Same
                     ? tr("The two equations are the same, so every x solves them.")
                     : tr("The lines are parallel, so no x solves both."));
    } else {
        pair.trace->set(Value::exact("point", working.crossing, pair.notation));
        pair.given.insert(pair.given.end(), {Value::exact("p", working.crossing, pair.notation),
                                             Value::exact("x", working.crossing.x, pair.notation),
                                             Value::exact("y", working.crossing.y, pair.notation)});
        pair.say(!working.first.slope    ? stage::FirstUpright
                 : !working.second.slope ? stage::SecondUpright
                                         : stage::Solve,
                 sentence(working.first.slope && working.second.slope
                              ? tr("Setting the two y equal gives x {0}, and then y {1}.")
                              : tr("The vertical line gives x {0}, and the other then y {1}."),
                          showFraction(working.crossing.x, pair.notation).related(),
                          showFraction(working.crossing.y, pair.notation).related()),
                 pair.mark(working.crossing));
    }
    return pair;
}

std::string betweenText(const SegmentPair& pair, const SlopeWorking& working) {
    if (working.isOnFirst == working.isOnSecond)
        return working.isOnFirst ? tr("That point is between the ends of both segments.")
                                 : tr("That point is between the ends of neither segment.");
    return sentence(tr("That point is between the ends of {0}, but not those of {1}."),
                    briefName(working.isOnFirst ? pair.a : pair.b),
                    briefName(working.isOnFirst ? pair.b : pair.a));
}

std::unique_ptr<Trace> traceSlopeIntercept(const Subject& subject) {
    const SlopeWorking working =
        slopeInterceptOf(segmentsOf(*subject.objects[0], *subject.objects[1]));
    SegmentPair pair = solveBySlopes(subject, working);
    if (working.lines == Lines::Cross)
        pair.say(stage::End, betweenText(pair, working));
    return pair.finish(lastStageOf(working.lines), working.result,
                       describeIntersection(pair.a, pair.b, pair.notation));
}

std::unique_ptr<Trace> traceHugeSlope(const Subject& subject) {
    const SlopeWorking working =
        hugeSlope(*subject.objects[0]->as<Segment>(), *subject.objects[1]->as<Segment>());
    SegmentPair pair = solveBySlopes(subject, working);
    const Segment first = pair.first();
    const char* nudged = first.from.x == first.to.x ? "x" : first.from.y == first.to.y ? "y" : "";
    if (working.lines == Lines::Cross) {
        pair.say(stage::Nudge,
                 sentence(*nudged == 0 ? tr("{0} is slanted, so it is not nudged.")
                                       : tr("The start of {0} alone is nudged by 0.00001 in "
                                            "{1}, so that something can lie between its ends."),
                          briefName(pair.a), nudged));
        pair.say(stage::End,
                 working.result.kind != Intersection::Kind::None
                     ? tr("That point is strictly between the ends of both, in x or in y.")
                     : tr("That point is not strictly between the ends of both in x, nor of "
                          "both in y."));
    }
    const bool isRight =
        working.result.kind == parametricOf(segmentsOf(pair.a, pair.b)).result.kind;
    return pair.finish(
        lastStageOf(working.lines), working.result,
        sentence(isRight ? tr("This time it is right. {0}") : tr("That is wrong. {0}"),
                 describeIntersection(pair.a, pair.b, pair.notation)));
}

std::unique_ptr<Trace> traceParametric(const Subject& subject) {
    const ParametricWorking working =
        parametricOf(segmentsOf(*subject.objects[0], *subject.objects[1]));
    const bool solves = working.lines == Lines::Cross;
    SegmentPair pair(subject, {"d", "e", "d × e", "t", "u"},
                     {.multiplications = solves ? 8U : 4U, .divisions = solves ? 2U : 0U},
                     {"p", "p2", "q", "q2"});
    WorkedTrace& trace = *pair.trace;

    const auto sayLine = [&](stage::Stage line, const Object& object, const char* name,
                             const char* parameter, const ExactVec2& along) {
        const Vec2 start = object.as<Segment>()->from;
        trace.set(Value::exact(name, along, pair.notation));
        pair.say(line,
                 sentence(tr("{0} is {1} + {2}{3}, for {2} from 0 to 1."), briefName(object),
                          showDecimal(start, pair.notation).alone(), parameter,
                          showDecimal(along, pair.notation).text),
                 construct::arrow(start, rounded(along), {inkOfObject(object)},
                                  sentence("{0} = 1", parameter)));
    };
    sayLine(stage::First, pair.a, "d", "t", working.d);
    sayLine(stage::Second, pair.b, "e", "u", working.e);

    pair.given.push_back(Value::exact(
        "w", exact(pair.b.as<Segment>()->from) - exact(pair.first().from), pair.notation));
    pair.given.push_back(Value::exact("turn", working.denominator, pair.notation));
    trace.set(Value::exact("d × e", working.denominator, pair.notation));
    if (!solves) {
        pair.say(stage::Parallel, working.lines == Lines::Undefined
                                      ? tr("d × e = 0, because a segment has zero length.")
                                      : tr("d × e = 0, so the two are parallel."));
        return pair.finish(stage::Parallel, working.result,
                           describeIntersection(pair.a, pair.b, pair.notation));
    }
    trace.set(Value::exact("t", working.t, pair.notation));
    pair.say(stage::Solve,
             sentence(tr("d × e {0}, which is not 0, so the lines cross, at t {1}."),
                      showDecimal(working.denominator, pair.notation).related(),
                      showFraction(working.t, pair.notation).related()),
             pair.mark(working.crossing));
    trace.set(Value::exact("u", working.u, pair.notation));
    pair.say(stage::Measure, sentence(working.result.kind == Intersection::Kind::None
                                          ? tr("And u {0}, so t and u are not both from 0 to 1.")
                                          : tr("And u {0}, so t and u are both from 0 to 1."),
                                      showFraction(working.u, pair.notation).related()));
    return pair.finish(lastStageOf(working.lines), working.result,
                       describeIntersection(pair.a, pair.b, pair.notation));
}

} // namespace

Algorithm entry::slopeIntercept() {
    return listed<listings::slopeIntercept, traceSlopeIntercept>(
        "slope-intercept", titleOf(IntersectionMethod::SlopeIntercept), Question::SegmentsMeet);
}

Algorithm entry::parametric() {
    return listed<listings::parametric, traceParametric>(
        "parametric", titleOf(IntersectionMethod::Parametric), Question::SegmentsMeet);
}

Algorithm entry::hugeSlope() {
    return listed<listings::hugeSlope, traceHugeSlope>("huge-slope", tr("Pitfall: huge slope"),
                                                       Question::SegmentsMeet, Worth::Pitfall);
}

} // namespace chalkline
