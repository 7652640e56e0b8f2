// Components from a size and a direction, combinations of vectors, dot products and projections.

#include "core/geometry/vector_math.h"
#include "core/text/words.h"
#include "core/topics/figures/solution.h"

namespace chalkline {

namespace {

void solvePolar(Solution& s) {
    const Math size = s.factor(s.termAs<Number>(0)->value);
    const Written angle =
        write(Quantity(Number{s.termAs<Number>(1)->degrees(), true}), s.notation());
    const bool isNamed = s.terms()[0].syntax.nodes.back().operation == Operation::Name ||
                         s.terms()[1].syntax.nodes.back().operation == Operation::Name;
    constexpr std::string_view rule = "({0} cos {1}, {0} sin {1})";
    s.row(tr("Components"));
    s.line({s.name(), isNamed ? s.equals(rule, {s.nameOf(0), s.nameOf(1)}) : Math(),
            angle.isRounded ? mathOf(" ≈ {0}", {mathOf(rule, {size, angle.operand()})})
                            : s.equals(rule, {size, angle.operand()}),
            s.comesTo(s.result())});
}

void solveDifference(Solution& s) {
    s.row(tr("Difference"));
    for (const Solution::Term& term : s.terms())
        s.line({term.name, s.comesTo(term.value)});
    s.line({s.name(), s.equals("{0} − {1}", {s.vector(s.position(0)), s.vector(s.position(1))}),
            s.comesTo(s.result())});
}

Working dotWorking(const Solution& s, std::size_t first, std::size_t second) {
    const RealVec2& u = s.position(first);
    const RealVec2& v = s.position(second);
    return {mathOf("{0} · {1}", {s.nameOf(first), s.nameOf(second)}),
            s.equals(tr("{0} × {1} + {2} × {3}"),
                     {s.factor(u.x), s.factor(v.x), s.factor(u.y), s.factor(v.y)}),
            s.comesTo(Number{dot(u, v)})};
}

void solveDot(Solution& s) {
    s.row(tr("Dot product"));
    s.line(dotWorking(s, 0, 1));
    const auto between = angleBetween(s.position(0), s.position(1));
    if (!between || !between->isExact())
        return;
    s.line({mathOf("|{0}| |{1}| cos θ", {s.nameOf(0), s.nameOf(1)}),
            s.equals(tr("{0} × {1} × cos {2}"),
                     {s.factor(magnitude(s.position(0))), s.factor(magnitude(s.position(1))),
                      write(*between, s.notation()).math}),
            s.comesTo(s.result())});
}

void solveProjection(Solution& s) {
    const RealVec2& onto = s.position(1);
    s.row(tr("Projection"));
    s.line(dotWorking(s, 0, 1));
    s.line(dotWorking(s, 1, 1));
    s.line({s.name(),
            s.equals("{0} {1}",
                     {Math::fraction(s.number(dot(s.position(0), onto)), s.number(dot(onto, onto))),
                      s.vector(onto)}),
            s.comesTo(s.result())});
}

} // namespace

void solveVectors(Solution& s) {
    using T = QuantityType;
    if (!s.rows.empty() || !typeOf(s.result()))
        return;
    const bool isOfTwoVectors = s.takes({T::Vector, T::Vector});
    if (s.operation() == Operation::Polar && s.takes({T::Number, T::Number}))
        solvePolar(s);
    else if (isOfTwoVectors && s.operation() == Operation::Subtract)
        solveDifference(s);
    else if (isOfTwoVectors && (s.operation() == Operation::Dot || s.function() == "dot"))
        solveDot(s);
    else if (isOfTwoVectors && s.function() == "proj")
        solveProjection(s);
}

} // namespace chalkline
