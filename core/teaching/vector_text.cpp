#include "core/teaching/vector_text.h"

#include "core/numbers/sentence.h"

namespace chalkline {

namespace {

/// Working with rounded numbers in it would not add up, so then the result stands alone.
Row workedRow(std::string label, bool isExact, const std::string& working, const Shown& result,
              const std::string& remark = "") {
    const std::string brief = result.alone() + remark;
    return {std::move(label), isExact ? working + " " + result.related() + remark : brief, brief};
}

Row angleRow(const std::string& a, const std::string& b, const PairMeasures& measures,
             const std::string& whyNot, const Notation& notation) {
    const std::string label = "Angle";
    if (!measures.signedAngle)
        return {label, whyNot, "undefined"};
    const Shown between = showAngle(*measures.angleBetween, notation.angleUnit);
    const int sign = measures.cross.sign();
    if (sign == 0)
        return {label,
                sentence(measures.dot.sign() > 0 ? "{0}, the same way" : "{0}, opposite ways",
                         between.alone())};
    const std::string turn = (sign > 0 ? "+" : "−") + between.text;
    const std::string_view way = turnWord(sign, notation.yAxis);
    return {label, sentence("{0}; {1} to {2} is {3}, {4}", between.alone(), a, b, turn, way),
            sentence("{0}, {1}", between.alone(), way)};
}

} // namespace

std::string_view angleKind(const Rational& dot, const Rational& cross) {
    if (cross.isZero())
        return dot.sign() > 0 ? "parallel" : "opposite";
    if (dot.isZero())
        return "perpendicular";
    return dot.sign() > 0 ? "acute" : "obtuse";
}

std::string sumText(const Rational& a, const Rational& b) {
    return showDecimal(a).text + (b.sign() < 0 ? " − " : " + ") + showDecimal(b.abs()).text;
}

std::string productText(const Rational& a, const Rational& b) {
    // A dot between decimals would be lost among their points.
    return showDecimal(a).operand() + (a.isWhole() && b.isWhole() ? "·" : " × ") +
           showDecimal(b).operand();
}

std::vector<Row> vectorRows(const VectorMeasures& measures, const Notation& notation) {
    const ExactVec2& v = measures.components;
    const bool isZero = v.isZero();
    const Rational square = dot(v, v);
    return {
        {"Components", showDecimal(v).alone()},
        {"Magnitude", rootText(square), showRoot(square).alone()},
        {"Direction",
         isZero ? "none: zero vector" : showAngle(*measures.direction, notation.angleUnit).alone()},
        {"Unit vector", isZero ? "none: zero vector" : showUnit(v).alone()},
        {"Left normal", showDecimal(measures.leftNormal).alone()},
        {"Right normal", showDecimal(measures.rightNormal).alone()},
    };
}

std::vector<Row> pairRows(const NamedVector& a, const NamedVector& b, const PairMeasures& measures,
                          const Notation& notation) {
    const ExactVec2& u = a.value;
    const ExactVec2& v = b.value;
    const bool isExact = !showDecimal(u).isRounded && !showDecimal(v).isRounded;
    const std::string whyNot =
        sentence("undefined: {0} is the zero vector", v.isZero() ? b.name : a.name);
    const std::string kind =
        measures.signedAngle ? sentence(", so {0}", angleKind(measures.dot, {1})) : "";
    const bool isAligned = measures.cross.isZero();

    return {
        workedRow("Sum", isExact, sentence("({0}, {1})", sumText(u.x, v.x), sumText(u.y, v.y)),
                  showDecimal(measures.sum)),
        workedRow("Difference", isExact,
                  sentence("({0}, {1})", sumText(u.x, -v.x), sumText(u.y, -v.y)),
                  showDecimal(measures.difference)),
        workedRow("Dot product", isExact, productText(u.x, v.x) + " + " + productText(u.y, v.y),
                  showDecimal(measures.dot), isAligned ? "" : kind),
        workedRow("Cross product", isExact, productText(u.x, v.y) + " − " + productText(u.y, v.x),
                  showDecimal(measures.cross),
                  isAligned && measures.signedAngle ? ", so parallel" : ""),
        angleRow(a.name, b.name, measures, whyNot, notation),
        {sentence("{0} projected on {1}", a.name, b.name),
         measures.projection ? showFraction(*measures.projection).alone() : whyNot,
         measures.projection ? "" : "undefined", "Projection"},
    };
}

} // namespace chalkline
