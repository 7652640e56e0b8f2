// Distances, areas and angles.

#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"
#include "core/topics/figures/solution.h"

namespace chalkline {

namespace {

void addLength(Solution& s, const char* label, const Math& name, const RealVec2& gap) {
    s.row(label, write(magnitude(gap), s.notation()));
    s.line(
        {name, s.equals("|{0}|", {s.vector(gap)}),
         s.equals("{0}", {Math::root(mathOf("{0}² + {1}²", {s.factor(gap.x), s.factor(gap.y)}))}),
         s.comesTo(Number{magnitude(gap)})});
}

void solveDistanceToLine(Solution& s, std::size_t lineIndex) {
    const RealLine line = s.straight(lineIndex);
    const RealVec2& p = s.position(1 - lineIndex);
    const RealVec2 nearest = nearestOn(line, p);
    s.marks.add(mark::Line{{rounded(p), rounded(nearest)}, workingLine});
    if (!reaches(line, parameterOf(line, p))) {
        addLength(s, tr("Distance"), s.name(), p - nearest);
        return s.remark(
            tr("The perpendicular falls beyond an end, so that end is the nearest point."));
    }
    markRightAngle(s.marks, rounded(nearest), rounded(line.direction), rounded(p - nearest));
    const RealVec2 arm = p - line.through;
    s.row(tr("Distance to the line"));
    s.line({s.nameOf(lineIndex), ":  a + t d",
            s.equals("{0} + t {1}", {s.vector(line.through), s.vector(line.direction)})});
    s.line({s.name(),
            s.equals("{0}",
                     {Math::fraction(mathOf("|({0} − a) × d|", {s.nameOf(1 - lineIndex)}), "|d|")}),
            s.equals("{0}", {Math::fraction(
                                mathOf("|{0} × {1}|", {s.vector(arm), s.vector(line.direction)}),
                                s.number(magnitude(line.direction)))}),
            s.equals("{0}", {Math::fraction(s.number(cross(arm, line.direction).abs()),
                                            s.number(magnitude(line.direction)))}),
            s.comesTo(s.result())});
    s.row(tr("Nearest point"), writePoint(nearest, s.notation()));
    s.line({writePoint(nearest, s.notation()).inFull()});
}

/// A fan of triangles from the first corner, each half a cross product.
void addArea(Solution& s, const Math& name, const std::vector<RealVec2>& ring) {
    constexpr std::size_t mostCorners = 8;
    const Real area = signedAreaOf(ring).abs();
    s.row(tr("Area"), write(area, s.notation()));
    if (ring.size() > mostCorners)
        return s.line({name, s.comesTo(Number{area})});
    Math crosses(Math::Form::Row, {});
    Math values(Math::Form::Row, {});
    for (std::size_t i = 2; i < ring.size(); ++i) {
        const RealVec2 u = ring[i - 1] - ring[0];
        const RealVec2 v = ring[i] - ring[0];
        crosses.parts.push_back(
            mathOf(i == 2 ? "{0} × {1}" : " + {0} × {1}", {s.vector(u), s.vector(v)}));
        values.parts.push_back(ring.size() == 3
                                   ? mathOf("{0}·{1} − {2}·{3}", {s.factor(u.x), s.factor(v.y),
                                                                  s.factor(u.y), s.factor(v.x)})
                                   : mathOf(i == 2 ? "{0}" : " + {0}", {s.factor(cross(u, v))}));
        if (i > 2)
            s.marks.add(mark::Line{{rounded(ring[0]), rounded(ring[i - 1])}, workingLine});
    }
    Working line{name};
    if (s.takes({QuantityType::Point, QuantityType::Point, QuantityType::Point}))
        line.push_back(mathOf(" = ½|{0} × {1}|", {s.joining(0, 1), s.joining(0, 2)}));
    line.push_back(s.equals("½|", {}));
    line.insert(line.end(), crosses.parts.begin(), crosses.parts.end());
    line.back().parts.emplace_back("|");
    line.insert(line.end(), {s.equals("½|{0}|", {values}), s.comesTo(Number{area})});
    s.line(std::move(line));
}

void addPerimeter(Solution& s, const TypedQuantity& outline) {
    constexpr std::size_t mostSides = 8;
    const std::vector<RealLine> sides = piecesOf(outline);
    Real total;
    Working line;
    for (const RealLine& side : sides) {
        total = total + magnitude(side.direction);
        if (sides.size() <= mostSides)
            line.push_back(
                mathOf(line.empty() ? "{0}" : " + {0}", {s.number(magnitude(side.direction))}));
    }
    s.row(tr("Perimeter"), write(total, s.notation()));
    line.push_back(line.empty() ? s.rows.back().value : s.comesTo(Number{total}));
    s.line(std::move(line));
}

void solveArea(Solution& s) {
    std::vector<RealVec2> corners;
    if (const auto* circle = s.termAs<RealCircle>(0)) {
        s.row(tr("Area"));
        s.line({s.name(), " = πr²", s.equals("π·{0}²", {s.factor(circle->radius)}),
                s.comesTo(s.result())});
    } else if (const auto* polygon = s.termAs<RealPolygon>(0)) {
        if (polygon->rings.size() == 1)
            addArea(s, s.name(), polygon->rings[0]);
    } else {
        Ring drawn;
        for (std::size_t i = 0; i < s.terms().size(); ++i)
            drawn.push_back(rounded(corners.emplace_back(s.position(i))));
        s.marks.add(mark::Region{std::make_shared<Polygon>(Polygon{{drawn}}), FillRule::NonZero,
                                 Ink::Highlight, 0.12, workingLine});
        addArea(s, s.name(), corners);
    }
}

void solveAngleAt(Solution& s) {
    const RealVec2 u = s.position(0) - s.position(1);
    const RealVec2 v = s.position(2) - s.position(1);
    const Math first = s.joining(1, 0);
    const Math second = s.joining(1, 2);
    s.row(tr("Angle"));
    s.line({first, s.comesTo(u), ",  ", second, s.comesTo(v)});
    s.line({mathOf("cos {0}", {s.name()}),
            s.equals("{0}", {Math::fraction(mathOf("{0} · {1}", {first, second}),
                                            mathOf("|{0}| |{1}|", {first, second}))}),
            s.equals("{0}", {Math::fraction(s.number(dot(u, v)),
                                            mathOf("{0} · {1}", {s.number(magnitude(u)),
                                                                 s.number(magnitude(v))}))}),
            s.comesTo(Number{dot(u, v) / (magnitude(u) * magnitude(v))})});
    s.line({s.name(), s.comesTo(s.result())});
}

} // namespace

void solveMeasures(Solution& s) {
    using T = QuantityType;
    const std::string& function = s.function();
    const bool isNumber = std::holds_alternative<Number>(s.result()) && !s.terms().empty();
    const auto* polygon = std::get_if<RealPolygon>(&s.result());
    if (function == "distance" && s.takes({T::Point, T::Point})) {
        addLength(s, tr("Distance"), s.name(), s.position(1) - s.position(0));
        s.marks.add(mark::Line{{rounded(s.position(0)), rounded(s.position(1))}, workingLine});
    } else if (function == "distance" &&
               (s.takes({T::Point, T::Straight}) || s.takes({T::Straight, T::Point}))) {
        solveDistanceToLine(s, straightOf(s.terms()[0].value) ? 0 : 1);
    } else if (function == "area" && isNumber) {
        solveArea(s);
    } else if (function == "perimeter" && isNumber && s.termAs<RealPolygon>(0)) {
        addPerimeter(s, s.terms()[0].value);
    } else if (function == "angle" && isNumber && s.terms().size() == 3) {
        solveAngleAt(s);
    } else if ((s.operation() == Operation::Size || function == "length") && s.takes({T::Vector})) {
        addLength(s, tr("Length"), s.name(), s.position(0));
    } else if (const auto* segment = std::get_if<RealSegment>(&s.result())) {
        addLength(s, tr("Length"), mathOf("|{0}|", {s.name()}), segment->to - segment->from);
    } else if (polygon && polygon->rings.size() == 1 && !s.termAs<RealMatrix>(0)) {
        addArea(s, phraseOf(tr("area of {0}"), {s.name()}), polygon->rings[0]);
        s.marks = {};
        addPerimeter(s, s.result());
    }
}

} // namespace chalkline
