// Sums of many vectors, resolving along a slope, and bearings.

#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"
#include "core/topics/figures/solution.h"
#include <cmath>

namespace chalkline {

namespace {

/// The addends of a + b + c, from the left.
std::vector<Solution::Term> addendsOf(const Solution& s, std::vector<Solution::Term> terms) {
    constexpr std::size_t most = 12;
    while (terms.size() < most && terms.front().syntax.nodes.back().operation == Operation::Add) {
        const std::vector<Solution::Term> inner = s.termsOf(terms.front().syntax);
        terms.erase(terms.begin());
        terms.insert(terms.begin(), inner.begin(), inner.end());
    }
    return terms;
}

void addSizeAndDirection(Solution& s, const RealVec2& v) {
    s.row(tr("Magnitude"), write(magnitude(v), s.notation()));
    s.line({mathOf("|{0}|", {s.name()}),
            s.equals("{0}", {Math::root(mathOf("{0}² + {1}²", {s.factor(v.x), s.factor(v.y)}))}),
            s.comesTo(Number{magnitude(v)})});
    if (coincide(v, {}))
        return s.remark(tr("The sum is zero, so they are in equilibrium."));
    const Written heading = writeDirection(direction(v).value(), s.notation());
    s.row(s.notation().hasBearings ? tr("Bearing") : tr("Direction"), heading);
    s.line({heading.inFull()});
}

void solveTotal(Solution& s, const std::vector<Solution::Term>& addends, bool isOpposed) {
    s.row(isOpposed ? tr("Equilibrant") : tr("Resultant"));
    RealVec2 sum;
    for (const Solution::Term& addend : addends) {
        const auto* point = std::get_if<RealPoint>(&addend.value);
        const RealVec2& v = point ? point->at : std::get<RealVec2>(addend.value);
        Working line{addend.name};
        const auto heading = direction(v);
        if (heading && heading->isExact() && magnitude(v).rational() && !v.x.isZero() &&
            !v.y.isZero()) {
            const Math angle = write(*heading, s.notation()).math;
            line.push_back(s.equals("({0} cos {1}, {0} sin {1})", {s.number(magnitude(v)), angle}));
        }
        line.push_back(s.comesTo(v));
        s.line(std::move(line));
        sum = sum + v;
    }
    if (isOpposed)
        s.line({phraseOf(tr("their sum"), {}), s.comesTo(sum)});
    s.line(
        {s.name(), isOpposed ? s.equals("−{0}", {s.vector(sum)}) : Math(), s.comesTo(s.result())});
    addSizeAndDirection(s, std::get<RealVec2>(s.result()));
}

void solveResolving(Solution& s) {
    const bool isAlong = s.function() == "along";
    const RealVec2& force = s.position(0);
    const RealVec2& part = std::get<RealVec2>(s.result());
    const RealVec2 along = isAlong ? part : force - part;
    const RealVec2 across = force - along;
    // A weight is resolved by the slope's own angle, and any other force by its angle to the slope.
    const auto* given = s.termAs<Number>(1);
    const bool isWeight = force.x.isZero() && !s.termAs<RealVec2>(1);
    const Angle angle = direction(isWeight ? RealVec2{magnitude(across), magnitude(along)}
                                           : RealVec2{magnitude(along), magnitude(across)})
                            .value();
    const bool isGiven = given && std::abs(given->degrees().toDouble() - angle.degrees()) < 1e-9;
    const Written theta = isGiven ? write(Quantity(Number{given->degrees(), true}), s.notation())
                                  : write(angle, s.notation());
    const char* ratio = isAlong == isWeight ? "{0} sin {1}" : "{0} cos {1}";

    const std::string line = plainText(s.nameOf(1));
    const bool isSlope = !s.termAs<RealVec2>(1);
    s.row(isSlope ? (isAlong ? tr("Along the slope") : tr("Across the slope"))
                  : sentence(isAlong ? tr("Along {0}") : tr("Across {0}"), line),
          write(magnitude(part), s.notation()));
    s.line({mathOf("|{0}|", {s.name()}), s.equals(ratio, {mathOf("|{0}|", {s.nameOf(0)}), "θ"}),
            mathOf(theta.isRounded || !magnitude(force).isExact() ? " ≈ {0}" : " = {0}",
                   {mathOf(ratio, {s.number(magnitude(force)), theta.math})}),
            s.comesTo(Number{magnitude(part)})});
    s.remark(isWeight  ? tr("θ is the slope's angle to the horizontal, which is also the angle "
                             "between the weight and the normal.")
             : isSlope ? tr("θ is the angle between the force and the slope.")
                       : sentence(tr("θ is the acute angle between {0} and {1}."),
                                  plainText(s.nameOf(0)), line));
    s.row(tr("Components"));
    s.line({s.name(), s.comesTo(part)});
}

void solveBearing(Solution& s) {
    const RealVec2& v = s.position(0);
    const Real north = s.notation().yAxis == YAxis::Up ? v.y : -v.y;
    s.row(tr("Bearing"));
    s.line({s.nameOf(0), s.comesTo(v)});
    if (v.x.isZero() || north.isZero())
        return s.line({s.name(), s.comesTo(s.result())});
    const char* rule = v.x.sign() > 0     ? (north.sign() > 0 ? "{0}" : "180° − {0}")
                       : north.sign() > 0 ? "360° − {0}"
                                          : "180° + {0}";
    s.line({s.name(),
            s.equals(rule, {mathOf("atan{0}", {Math::bracket(Math::fraction(
                                                  s.number(v.x.abs()), s.number(north.abs())))})}),
            s.comesTo(s.result())});
    s.remark(tr("A bearing turns clockwise from north, so the part east or west goes on top."));
}

} // namespace

void solveForces(Solution& s) {
    const std::string& function = s.function();
    if (s.terms().empty() || !s.rows.empty())
        return;
    const bool isVector = std::holds_alternative<RealVec2>(s.result());
    if (isVector && (function == "resultant" || function == "equilibrant"))
        solveTotal(s, s.terms(), function == "equilibrant");
    else if (isVector && s.operation() == Operation::Add)
        solveTotal(s, addendsOf(s, s.terms()), false);
    else if (isVector && (function == "along" || function == "across") && !s.position(0).isZero())
        solveResolving(s);
    else if (function == "bearing" && s.takes({QuantityType::Vector}) && typeOf(s.result()))
        solveBearing(s);
}

} // namespace chalkline
