// Vectors between points, ratios, and one vector in terms of others.

#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"
#include "core/topics/figures/solution.h"

namespace chalkline {

namespace {

void solveJoin(Solution& s) {
    const RealVec2 gap = s.position(1) - s.position(0);
    s.row(tr("End minus start"));
    s.line({s.name(), s.equals("{0} − {1}", {s.nameOf(1), s.nameOf(0)}),
            s.equals("{0} − {1}", {s.vector(s.position(1)), s.vector(s.position(0))}),
            s.comesTo(gap)});
    s.row(tr("Length"), write(magnitude(gap), s.notation()));
    s.line(
        {mathOf("|{0}|", {s.name()}),
         s.equals("{0}", {Math::root(mathOf("{0}² + {1}²", {s.factor(gap.x), s.factor(gap.y)}))}),
         s.comesTo(Number{magnitude(gap)})});
}

void solveMidpoint(Solution& s) {
    const bool isOfEnds = s.terms().size() == 2;
    const RealVec2 a = isOfEnds ? s.position(0) : s.straight(0).through;
    const RealVec2 b = isOfEnds ? s.position(1) : s.straight(0).at(1);
    s.row(tr("Midpoint"));
    Working line{s.name()};
    if (isOfEnds)
        line.push_back(s.equals("½({0} + {1})", {s.nameOf(0), s.nameOf(1)}));
    line.insert(line.end(),
                {s.equals("½({0} + {1})", {s.vector(a), s.vector(b)}), s.comesTo(s.result())});
    s.line(std::move(line));
    for (const Real& t : {Real(Rational(1, 4)), Real(Rational(3, 4))})
        s.marks.add(mark::Ticks{rounded(a + (b - a) * t), rounded(b - a), 1, Ink::Muted});
    s.marks.add(mark::Line{{rounded(a), rounded(b)}, workingLine});
}

void solveRatio(Solution& s) {
    const Real& m = s.termAs<Number>(2)->value;
    const Real& n = s.termAs<Number>(3)->value;
    const RealVec2& a = s.position(0);
    const RealVec2& b = s.position(1);
    s.row(sentence(tr("In the ratio {0} : {1}"), plainText(s.number(m)), plainText(s.number(n))));
    const Math part = Math::fraction(s.number(m), mathOf("{0} + {1}", {s.number(m), s.factor(n)}));
    s.line({s.name(), s.equals("{0} + {1} {2}", {s.nameOf(0), part, s.joining(0, 1)}),
            s.equals("{0} + {1} {2}",
                     {s.vector(a), Math::fraction(s.number(m), s.number(m + n)), s.vector(b - a)}),
            s.comesTo(s.result())});
    s.line({s.name(),
            mathOf(" = {0}",
                   {writeSum({{n / (m + n), s.nameOf(0)}, {m / (m + n), s.nameOf(1)}}, s.notation())
                        .alone()})});

    const Vec2 p = rounded(std::get<RealPoint>(s.result()).at);
    s.marks.add(mark::Line{{rounded(a), p, rounded(b)}, workingLine});
    for (const auto& [end, share] : {std::pair(rounded(a), m), std::pair(rounded(b), n)})
        s.marks.add(Label{lerp(end, p, 0.5), plainText(s.number(share.abs())), Ink::Muted,
                          quarterTurn(rounded(b - a)), Label::Role::Value});
}

void solveOn(Solution& s) {
    const RealLine line = s.straight(0);
    const Real t = parameterOf(line, std::get<RealPoint>(s.result()).at);
    s.row(sentence(tr("On {0}"), plainText(s.nameOf(0))));
    s.line(
        {s.name(), s.equals("a + t d", {}),
         s.equals("{0} + {1} {2}", {s.vector(line.through), s.factor(t), s.vector(line.direction)}),
         s.comesTo(s.result())});
}

void solveExpress(Solution& s) {
    const RealVec2& w = s.position(0);
    const RealVec2& a = s.position(1);
    const RealVec2& b = s.position(2);
    s.row(sentence(tr("{0} in terms of {1} and {2}"), plainText(s.nameOf(0)),
                   plainText(s.nameOf(1)), plainText(s.nameOf(2))));
    s.rows.back().briefLabel = plainText(s.nameOf(0));
    s.line({s.nameOf(0), s.equals("λ{0} + μ{1}", {s.nameOf(1), s.nameOf(2)})});
    for (const auto& [axis, part] :
         {std::pair("x:  ", &RealVec2::x), std::pair("y:  ", &RealVec2::y)})
        s.line({axis, writeSum({{a.*part, "λ"}, {b.*part, "μ"}}, s.notation()).math,
                s.equals("{0}", {s.number(w.*part)})});
    const auto* found = std::get_if<Combination>(&s.result());
    if (!found)
        return;
    const auto exactly = [&](const Real& value) {
        return write(value, s.notation(), Prefer::Fractions).related();
    };
    s.line({"λ", exactly(found->coefficients[0]), ",  μ", exactly(found->coefficients[1])});
    s.line({s.nameOf(0), s.comesTo(s.result())});

    // The parallelogram that has w as its diagonal.
    const Vec2 start = s.tailOf(0);
    if (s.terms()[0].syntax.nodes.size() > 1) // No object of the scene shows it.
        s.marks.add(mark::Arrow{start, start + rounded(w), {Ink::Purple}});
    for (const std::size_t i : {0U, 1U}) {
        const Real& coefficient = found->coefficients[i];
        const Vec2 part = rounded((i == 0 ? a : b) * coefficient);
        const Math name = writeSum({{coefficient, s.nameOf(i + 1)}}, s.notation()).alone();
        if (part.isZero())
            continue;
        s.marks.add(mark::Arrow{start, start + part, workingLine});
        s.marks.add(mark::Line{{start + part, start + rounded(w)},
                               {Ink::Muted, Weight::Hairline, Dash::Dashed}});
        s.marks.add(Label{start + part, plainText(name), Ink::Muted, part, Label::Role::Value});
    }
}

void solveCrossTest(Solution& s, const Math& first, const Math& second, const RealVec2& u,
                    const RealVec2& v) {
    s.line({mathOf("{0} × {1}", {first, second}),
            s.equals("{0}·{1} − {2}·{3}",
                     {s.factor(u.x), s.factor(v.y), s.factor(u.y), s.factor(v.x)}),
            s.comesTo(Number{cross(u, v)})});
    if (turnSign(u, v) == 0 && !dot(u, u).isZero())
        s.line(
            {second,
             mathOf(" = {0}", {writeSum({{dot(u, v) / dot(u, u), first}}, s.notation()).alone()})});
}

void solveCollinear(Solution& s) {
    const RealVec2 u = s.position(1) - s.position(0);
    const RealVec2 v = s.position(2) - s.position(0);
    s.row(tr("Are they in line?"));
    s.line({s.joining(0, 1), s.comesTo(u), ",  ", s.joining(0, 2), s.comesTo(v)});
    solveCrossTest(s, s.joining(0, 1), s.joining(0, 2), u, v);
    s.remark(std::get<Truth>(s.result()).holds
                 ? tr("The two are parallel and share a point, so the three are in line.")
                 : tr("That is not 0, so the three are not in line."));
    if (std::get<Truth>(s.result()).holds)
        s.marks.add(mark::Guide{rounded(s.position(0)), rounded(u.isZero() ? v : u),
                                mark::Guide::Extent::BothWays, workingLine});
}

} // namespace

void solvePoints(Solution& s) {
    using T = QuantityType;
    const std::string& function = s.function();
    const bool isPoint = std::holds_alternative<RealPoint>(s.result());
    if ((s.operation() == Operation::Join || function == "vector") &&
        s.takes({T::Point, T::Point})) {
        solveJoin(s);
    } else if (function == "midpoint" && isPoint) {
        solveMidpoint(s);
    } else if (function == "divide" && isPoint) {
        solveRatio(s);
    } else if (function == "on" && isPoint && s.takes({T::Straight, T::Number})) {
        solveOn(s);
    } else if (function == "express" && s.takes({T::Vector, T::Vector, T::Vector})) {
        solveExpress(s);
    } else if (function == "collinear" && s.takes({T::Point, T::Point, T::Point})) {
        solveCollinear(s);
    } else if (function == "isParallel" && s.takes({T::Vector, T::Vector})) {
        s.row(tr("Are they parallel?"));
        solveCrossTest(s, s.nameOf(0), s.nameOf(1), s.position(0), s.position(1));
        s.remark(std::get<Truth>(s.result()).holds
                     ? tr("That is 0, so they are parallel.")
                     : tr("That is not 0, so they are not parallel."));
    } else if (isPoint &&
               (s.operation() == Operation::Add || s.operation() == Operation::Subtract) &&
               s.takes({T::Point, T::Vector})) {
        const std::string_view pattern =
            s.operation() == Operation::Add ? "{0} + {1}" : "{0} − {1}";
        s.row(tr("Position"));
        s.line({s.name(), s.equals(pattern, {s.nameOf(0), s.nameOf(1)}),
                s.equals(pattern, {s.vector(s.position(0)), s.vector(s.position(1))}),
                s.comesTo(s.result())});
    }
}

} // namespace chalkline
