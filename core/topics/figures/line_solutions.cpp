// The equations of lines and circles, and where they meet.

#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"
#include "core/topics/figures/solution.h"

namespace chalkline {

namespace {

Math vectorEquation(const Solution& s, const RealLine& line, const char* parameter) {
    return mathOf("{0} + {1} {2}", {s.vector(line.through), parameter, s.vector(line.direction)});
}

void addEquations(Solution& s, const RealLine& line) {
    const Notation& notation = s.notation();
    const auto equation = [&](const char* label, const Written& value) {
        s.row(label, value);
        s.line({value.alone()});
    };
    const Written x = writeSum({{line.through.x, {}}, {line.direction.x, "t"}}, notation);
    const Written y = writeSum({{line.through.y, {}}, {line.direction.y, "t"}}, notation);
    const bool isRounded = x.isRounded || y.isRounded;
    const char* is = isRounded ? "≈" : "=";
    equation(tr("Vector equation"),
             {mathOf("r {0} {1}", {is, vectorEquation(s, line, "t")}), isRounded});
    equation(tr("Parametric"), {mathOf("x {0} {1},  y {0} {2}", {is, x.math, y.math}), isRounded});
    const Written slope = writeSlopeForm(line, notation);
    equation(tr("Cartesian"), slope);
    if (const Written general = writeGeneralForm(line, notation);
        plainText(general.math) != plainText(slope.math))
        s.line({general.alone()});
}

void solveLinesMeet(Solution& s) {
    const RealLine a = s.straight(0);
    const RealLine b = s.straight(1);
    s.row(sentence(tr("Where {0} and {1} meet"), plainText(s.nameOf(0)), plainText(s.nameOf(1))));
    s.line({vectorEquation(s, a, "t"), s.equals("{0}", {vectorEquation(s, b, "s")})});
    const RealVec2 gap = b.through - a.through;
    for (const auto& [axis, part] :
         {std::pair("x:  ", &RealVec2::x), std::pair("y:  ", &RealVec2::y)})
        s.line(
            {axis,
             writeSum({{a.direction.*part, "t"}, {-(b.direction.*part), "s"}}, s.notation()).math,
             s.equals("{0}", {s.number(gap.*part)})});
    if (turnSign(a.direction, b.direction) == 0)
        return s.remark(tr("The directions are parallel, so these have no single solution."));

    const Real divisor = cross(a.direction, b.direction);
    const Real t = cross(gap, b.direction) / divisor;
    const auto exactly = [&](const Real& value) {
        return write(value, s.notation(), Prefer::Fractions).related();
    };
    s.line({"t", exactly(t), ",  s", exactly(cross(gap, a.direction) / divisor)});
    if (std::holds_alternative<RealPoint>(s.result()))
        s.line(
            {s.name(),
             s.equals("{0} + {1} {2}", {s.vector(a.through), s.factor(t), s.vector(a.direction)}),
             s.comesTo(s.result())});
}

void solveLineMeetsCircle(Solution& s, std::size_t lineIndex) {
    const RealLine line = s.straight(lineIndex);
    const RealCircle& circle = *s.termAs<RealCircle>(1 - lineIndex);
    const RealVec2 arm = line.through - circle.centre;
    const Real a = dot(line.direction, line.direction);
    const Real b = dot(arm, line.direction) * 2;
    const Real c = dot(arm, arm) - circle.radiusSquared;
    s.row(sentence(tr("Where {0} and {1} meet"), plainText(s.nameOf(0)), plainText(s.nameOf(1))));
    s.line({mathOf("|{0} − {1}|²", {vectorEquation(s, line, "t"), s.vector(circle.centre)}),
            s.equals("{0}", {s.number(circle.radiusSquared)})});
    s.line({writeSum({{a, "t²"}, {b, "t"}, {c, {}}}, s.notation()).alone(), " = 0"});
    s.line({"b² − 4ac", s.comesTo(Number{b * b - a * c * 4})});
    if (const auto* point = std::get_if<RealPoint>(&s.result()))
        s.line({"t", s.comesTo(Number{parameterOf(line, point->at)}), ",  ", s.name(),
                s.comesTo(s.result())});
}

void solveFoot(Solution& s) {
    const RealLine line = s.straight(1);
    const RealVec2 arm = s.position(0) - line.through;
    const Real t = parameterOf(line, s.position(0));
    s.row(tr("Foot of the perpendicular"));
    s.line({s.nameOf(1), ":  a + t d", s.equals("{0}", {vectorEquation(s, line, "t")})});
    s.line({"t", s.equals("{0}", {Math::fraction(mathOf("({0} − a) · d", {s.nameOf(0)}), "d · d")}),
            s.equals("{0}", {Math::fraction(s.number(dot(arm, line.direction)),
                                            s.number(dot(line.direction, line.direction)))})});
    s.line(
        {s.name(),
         s.equals("{0} + {1} {2}", {s.vector(line.through), s.factor(t), s.vector(line.direction)}),
         s.comesTo(s.result())});
    const Vec2 foot = rounded(line.at(t));
    s.marks.add(mark::Line{{rounded(s.position(0)), foot}, workingLine});
    markRightAngle(s.marks, foot, rounded(line.direction), rounded(s.position(0)) - foot);
}

void describeCircle(Solution& s, const RealCircle& circle) {
    const auto fact = [&](const char* label, const Written& value) {
        s.row(label, value);
        s.line({value.inFull()});
    };
    fact(tr("Equation"), writeValue(circle, s.notation()));
    fact(tr("Centre"), writePoint(circle.centre, s.notation()));
    fact(tr("Radius"), write(circle.radius, s.notation()));
}

} // namespace

void solveLines(Solution& s) {
    using T = QuantityType;
    if (s.function() == "intersect" && s.terms().size() >= 2) {
        const auto isLine = [&](std::size_t i) {
            return straightOf(s.terms()[i].value) && !s.straight(i).direction.isZero();
        };
        if (isLine(0) && isLine(1))
            solveLinesMeet(s);
        for (const std::size_t i : {0U, 1U})
            if (isLine(i) && s.termAs<RealCircle>(1 - i))
                solveLineMeetsCircle(s, i);
    } else if (s.function() == "foot" && s.takes({T::Point, T::Straight})) {
        solveFoot(s);
    } else if (const auto* circle = std::get_if<RealCircle>(&s.result())) {
        describeCircle(s, *circle);
    } else if (const auto line = straightOf(s.result()); line && !line->direction.isZero()) {
        if (s.function() == "line" && s.termAs<RealPoint>(0) && s.termAs<RealPoint>(1)) {
            s.row(tr("Direction"), write(line->direction, s.notation()));
            s.line({s.joining(0, 1),
                    s.equals("{0} − {1}", {s.vector(s.position(1)), s.vector(s.position(0))}),
                    s.comesTo(line->direction)});
        }
        addEquations(s, *line);
    }
}

} // namespace chalkline
