// Products, determinants and inverses, and the grid that a matrix moves.

#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"
#include "core/topics/figures/solution.h"

namespace chalkline {

namespace {

Math tableOf(const Solution& s, const RealMatrix& m) {
    return {Math::Form::Matrix,
            {s.number(m.first.x), s.number(m.second.x), s.number(m.first.y), s.number(m.second.y)}};
}

void addDeterminant(Solution& s, const Math& name, const RealMatrix& m) {
    const Real det = determinant(m);
    const int sign = turnSign(m.first, m.second);
    const Written written = write(det, s.notation());
    s.row(tr("Determinant"), written);
    s.line({mathOf("det {0}", {name}),
            s.equals("{0}·{1} − {2}·{3}", {s.factor(m.first.x), s.factor(m.second.y),
                                           s.factor(m.second.x), s.factor(m.first.y)}),
            s.comesTo(Number{det})});
    s.remark(sentence(sign > 0 ? tr("Every area is multiplied by {0}.")
                      : sign < 0
                          ? tr("Every area is multiplied by {0}, and shapes are turned over.")
                          : tr("The columns are parallel, so the plane is squashed flat. Many "
                               "points land on each one, so there is no inverse."),
                      write(det.abs(), s.notation()).shown().alone()));
    s.marks.add(Label{rounded(m.first + m.second) / 2,
                      "det " + written.shown().related(),
                      sign < 0 ? Ink::Purple : Ink::Green,
                      {0, -1},
                      Label::Role::Value,
                      sign == 0 ? 12.0 : 0.0});
}

void addInverse(Solution& s, const Math& name, const RealMatrix& m) {
    const auto undone = inverse(m);
    if (!undone)
        return;
    s.row(tr("Inverse"), writeValue(*undone, s.notation()));
    s.line({mathOf("{0}⁻¹", {name}),
            s.equals("{0} {1}",
                     {Math::fraction("1", s.number(determinant(m))), tableOf(s, adjugate(m))}),
            s.comesTo(*undone)});
}

void solveProduct(Solution& s) {
    const RealMatrix& a = *s.termAs<RealMatrix>(0);
    const RealMatrix& b = *s.termAs<RealMatrix>(1);
    for (const std::size_t i : {0U, 1U}) {
        const RealMatrix& left = i == 0 ? a : b;
        const RealMatrix& right = i == 0 ? b : a;
        s.row(
            sentence(tr("{0} first, then {1}"), plainText(s.nameOf(1 - i)), plainText(s.nameOf(i))),
            writeValue(left * right, s.notation()));
        s.line({mathOf("{0} {1}", {s.nameOf(i), s.nameOf(1 - i)}),
                s.equals("{0}{1}", {tableOf(s, left), tableOf(s, right)}),
                s.comesTo(left * right)});
    }
    const bool commute =
        coincide((a * b).first, (b * a).first) && coincide((a * b).second, (b * a).second);
    s.remark(commute ? tr("Here both orders give the same.")
                     : tr("The two differ, so the order matters."));
}

void solveImage(Solution& s) {
    const RealMatrix& m = *s.termAs<RealMatrix>(0);
    const RealVec2& v = s.position(1);
    s.row(tr("Image"));
    s.line({s.name(),
            s.equals("{0}{1}",
                     {tableOf(s, m), Math(Math::Form::Column, {s.number(v.x), s.number(v.y)})}),
            s.equals("{0} {1} + {2} {3}",
                     {s.number(v.x), s.vector(m.first), s.factor(v.y), s.vector(m.second)}),
            s.comesTo(s.result())});
    s.marks.add(mark::Line{{{}, rounded(m.first * v.x), rounded(m * v)}, workingLine});
}

void addGrid(Solution& s, const RealMatrix& m, Ink ink) {
    s.marks.marks.insert(s.marks.marks.begin(),
                         mark::Lattice{rounded(m.first),
                                       rounded(m.second),
                                       {ink, Weight::Hairline, Dash::Solid, 0.45}});
}

} // namespace

void solveMatrices(Solution& s) {
    using T = QuantityType;
    const auto* given = s.termAs<RealMatrix>(0);
    const auto* result = std::get_if<RealMatrix>(&s.result());
    const bool isProduct = s.operation() >= Operation::Times && s.operation() <= Operation::Cross &&
                           s.operation() != Operation::Divide;
    const auto* exponent = s.operation() == Operation::Power ? s.termAs<Number>(1) : nullptr;
    if (isProduct && s.takes({T::Matrix, T::Matrix})) {
        solveProduct(s);
    } else if (isProduct && s.takes({T::Matrix, T::Vector})) {
        solveImage(s);
    } else if (given && (s.function() == "inverse" || (exponent && exponent->value == -1))) {
        addDeterminant(s, s.nameOf(0), *given);
        addInverse(s, s.nameOf(0), *given);
    } else if (result) {
        s.row(tr("Columns"));
        s.line({s.name(), s.comesTo(*result)});
        s.remark(sentence(tr("It takes (1, 0) to {0}, and (0, 1) to {1}."),
                          writePoint(result->first, s.notation()).shown().alone(),
                          writePoint(result->second, s.notation()).shown().alone()));
        addDeterminant(s, s.name(), *result);
        addInverse(s, s.name(), *result);
    } else if (given && s.operation() != Operation::Equal && s.operation() != Operation::NotEqual) {
        if (const auto* polygon = s.termAs<RealPolygon>(1); polygon && polygon->rings.size() == 1) {
            const Real before = signedAreaOf(polygon->rings[0]).abs();
            const Real after = before * determinant(*given).abs();
            s.row(tr("Area"), write(after, s.notation()));
            s.line({phraseOf(tr("area of {0}"), {s.name()}),
                    s.equals(trAs("numbers multiplied", "|{0}| × {1}"),
                             {s.number(determinant(*given)), s.number(before)}),
                    s.comesTo(Number{after})});
        }
        addDeterminant(s, s.nameOf(0), *given);
    }
    if (result || given)
        addGrid(s, result ? *result : *given, result ? s.name().ink : s.nameOf(0).ink);
}

} // namespace chalkline
