#include "core/analysis/vector_analysis.h"
#include "core/numbers/sentence.h"
#include "core/teaching/row_writer.h"

namespace chalkline {

namespace {

class PairRows : RowWriter {
public:
    PairRows(const Operand& u, const Operand& v, const Notation& notation)
        : RowWriter(notation), m_u(u), m_v(v), m_pair(measurePair(u.value, v.value)) {}

    std::vector<Row> all() const {
        return {sumRow(),   combined(tr("Difference"), "{0} − {1}", m_pair.difference),
                dotRow(),   crossRow(),
                angleRow(), projectionRow()};
    }

private:
    /// {0} and {1} are the two names, and {2} to {5} those of their components.
    Math named(std::string_view pattern) const {
        const auto part = [](const Operand& vector, const char* axis) {
            return Math(Math::Form::Subscript, {vector.symbol(), axis});
        };
        return mathOf(pattern, {m_u.symbol(), m_v.symbol(), part(m_u, "x"), part(m_u, "y"),
                                part(m_v, "x"), part(m_v, "y")});
    }

    Math substituted(const Math& math) const {
        return substituting(math, {m_u.value.x, m_u.value.y, m_v.value.x, m_v.value.y});
    }

    /// Puts the substitution in front of the result, for where there is room, unless it is rounded.
    /// `remark` is the template that each form then goes into.
    Row withInlineWorking(Row result, const Math& substitution, const Written& value,
                          std::string_view remark = "{0}") const {
        for (Math& form : result.forms)
            form = mathOf(remark, {form});
        if (plainText(substituted({})) == " = ")
            result.forms.insert(
                result.forms.begin(),
                mathOf(remark, {mathOf("{0}{1}", {substitution, value.related()})}));
        return result;
    }

    Row combined(std::string label, std::string_view pattern, const RealVec2& value) const {
        const Math substitution = components(mathOf(pattern, {bare(m_u, m_u.value.x), x(m_v)}),
                                             mathOf(pattern, {bare(m_u, m_u.value.y), y(m_v)}));
        const Written result = write(value, m_notation);
        return withInlineWorking(
            row(std::move(label), result,
                {named(pattern), substituted(mathOf(pattern, {spelt(m_u), spelt(m_v)})),
                 substituted(substitution)}),
            substitution, result);
    }

    Row sumRow() const {
        Row sum = combined(tr("Sum"), "{0} + {1}", m_pair.sum);
        sum.working.push_back(
            {mathOf("|{0}|{1},   ", {named("{0} + {1}"), number(magnitude(m_pair.sum)).related()}),
             mathOf("{0}{1}", {named("|{0}| + |{1}|"),
                               number(magnitude(m_u.value) + magnitude(m_v.value)).related()})});
        return sum;
    }

    /// A dot between decimals would be lost among their points.
    static Math products(std::string_view pattern, const std::vector<Math>& factors) {
        const bool hasPoint = hasDecimals(plainText({Math::Form::Row, factors}));
        std::vector<Math> terms;
        for (std::size_t i = 0; i < factors.size(); i += 2)
            terms.push_back(mathOf(hasPoint ? trAs("numbers multiplied", "{0} × {1}") : "{0}·{1}",
                                   {factors[i], factors[i + 1]}));
        return mathOf(pattern, terms);
    }

    Math lengthFactor(const Operand& vector) const {
        const Written size = number(magnitude(vector.value));
        return (isCompound(size.math) ? size.operand() : size.math).in(vector.ink);
    }

    Row productRow(std::string label, std::string_view name, std::string_view formula,
                   const Math& substitution, const Real& value, std::string_view conclusion) const {
        const Written result = number(value);
        // A rounded zero may not be a true one.
        const std::string_view remark =
            conclusion.empty() || (value.isZero() && !value.isExact()) ? "{0}" : conclusion;
        return withInlineWorking(
            row(std::move(label), result, {named(name), named(formula), substituted(substitution)}),
            substitution, result, remark);
    }

    const char* angleConclusion() const {
        if (m_pair.dot.isZero())
            return tr("{0}, so a right angle");
        return m_pair.dot.sign() > 0 ? tr("{0}, so acute") : tr("{0}, so obtuse");
    }

    Row dotRow() const {
        const bool hasAngle = m_pair.signedAngle && !m_pair.cross.isZero();
        return productRow(tr("Dot product"), "{0} · {1}", " = {2} {4} + {3} {5}",
                          products("{0} + {1}", {x(m_u), x(m_v), y(m_u), y(m_v)}), m_pair.dot,
                          hasAngle ? angleConclusion() : "");
    }

    Row crossRow() const {
        const bool isAligned = m_pair.signedAngle && m_pair.cross.isZero();
        return productRow(tr("Cross product"), "{0} × {1}", " = {2} {5} − {3} {4}",
                          products("{0} − {1}", {x(m_u), y(m_v), y(m_u), x(m_v)}), m_pair.cross,
                          isAligned ? tr("{0}, so parallel") : "");
    }

    Row zeroRow(std::string label, std::string_view why) const {
        const Operand& zero = m_v.value.isZero() ? m_v : m_u;
        return undefinedRow(std::move(label),
                            sentence(tr("undefined: {0} is the zero vector"), zero.name),
                            mathOf(why, {zero.symbol()}));
    }

    Row angleRow() const {
        if (!m_pair.angleBetween)
            return zeroRow(tr("Angle"), tr("{0} is the zero vector, which points nowhere."));
        const Real lengthU = magnitude(m_u.value);
        const Real lengthV = magnitude(m_v.value);
        const Written angle = write(*m_pair.angleBetween, m_notation);
        const Math lengths = products("{0}", {lengthFactor(m_u), lengthFactor(m_v)});
        const Real cosineOfAngle = m_pair.dot / lengthU / lengthV;
        Row result = row(
            tr("Angle"), number(cosineOfAngle, Prefer::Fractions),
            {"cos θ", mathOf(" = {0}", {Math::fraction(named("{0} · {1}"), named("|{0}| |{1}|"))}),
             substituting(Math::fraction(number(m_pair.dot).math, lengths),
                          {m_pair.dot, lengthU, lengthV})});
        result.working.push_back({mathOf("θ{0}", {angle.related()})});
        result.value = angle.alone();

        const int sign = m_pair.cross.sign();
        const bool isAnticlockwise = (sign > 0) == (m_notation.yAxis == YAxis::Up);
        const std::string way(sign != 0               ? turnWord(sign, m_notation.yAxis)
                              : m_pair.dot.sign() > 0 ? tr("the same way")
                                                      : tr("opposite ways"));
        result.forms = {mathOf("{0}, {1}", {angle.inFull(), way}), angle.alone()};
        if (sign != 0)
            result.forms.insert(result.forms.begin(),
                                mathOf(isAnticlockwise ? tr("{0}; {1} to {2} is {3}, anticlockwise")
                                                       : tr("{0}; {1} to {2} is {3}, clockwise"),
                                       {angle.inFull(), m_u.symbol(), m_v.symbol(),
                                        mathOf(sign > 0 ? "+{0}" : "−{0}", {angle.math})}));
        return result;
    }

    Row projectionRow() const {
        const std::string label = sentence(tr("{0} projected on {1}"), m_u.name, m_v.name);
        const Real square = dot(m_v.value, m_v.value);
        Row result =
            !m_pair.projection
                ? zeroRow(label, tr("{0} is the zero vector, so it has no line to project on."))
                : row(label, write(*m_pair.projection, m_notation, Prefer::Fractions),
                      {named("proj({0}, {1})"),
                       mathOf(" = {0} {1}", {Math::fraction(named("{0} · {1}"), named("{1} · {1}")),
                                             m_v.symbol()}),
                       substituting(mathOf("{0} {1}", {Math::fraction(number(m_pair.dot).math,
                                                                      number(square).math),
                                                       spelt(m_v)}),
                                    {m_pair.dot, square, m_v.value.x, m_v.value.y})});
        result.briefLabel = sentence(tr("{0} on {1}"), m_u.name, m_v.name);
        return result;
    }

    const Operand& m_u;
    const Operand& m_v;
    PairMeasures m_pair;
};

} // namespace

std::string_view angleKind(const Real& dot) {
    if (dot.isZero())
        return tr("a right angle");
    return dot.sign() > 0 ? tr("acute") : tr("obtuse");
}

std::vector<Row> pairRows(const Operand& u, const Operand& v, const Notation& notation) {
    return PairRows(u.namedIn(notation), v.namedIn(notation), notation).all();
}

} // namespace chalkline
