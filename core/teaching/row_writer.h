#pragma once

#include "core/teaching/vector_text.h"
#include "core/text/words.h"

namespace chalkline {

/// What the rows for one vector and for a pair are written with.
class RowWriter {
protected:
    explicit RowWriter(const Notation& notation) : m_notation(notation) {}

    Written number(const Real& value, Prefer prefer = Prefer::Decimals) const {
        return write(value, m_notation, prefer);
    }

    /// A component, in its vector's colour. `x` and `y` come in brackets where a product needs
    /// them.
    Math bare(const Operand& u, const Real& part) const { return number(part).math.in(u.ink); }
    Math x(const Operand& u) const { return number(u.value.x).operand().in(u.ink); }
    Math y(const Operand& u) const { return number(u.value.y).operand().in(u.ink); }

    Math components(Math x, Math y) const {
        return componentsOf(std::move(x), std::move(y), m_notation);
    }
    Math spelt(const Operand& u) const {
        const Math both = components(bare(u, u.value.x), bare(u, u.value.y));
        return m_notation.vectorForm == VectorForm::Basis ? Math::bracket(both) : both;
    }
    static Math lengthOf(const Operand& u) { return mathOf("|{0}|", {u.symbol()}); }

    /// " = " before a substitution, or " ≈ " if these numbers had to be rounded to be put into it.
    Math substituting(const Math& math, std::initializer_list<Real> used) const {
        const auto isRounded = [this](const Real& value) { return number(value).isRounded; };
        return mathOf(std::any_of(used.begin(), used.end(), isRounded) ? " ≈ {0}" : " = {0}",
                      {math});
    }

    /// `working` is one line, which the result finishes.
    static Row row(std::string label, const Written& result, Working working) {
        if (plainText(working.back()) !=
            plainText(Written{result.math, result.isRounded}.related()))
            working.push_back(result.related());
        else
            working.back() = result.related();
        std::vector<Math> forms{result.inFull(), result.alone()};
        if (result.isBesidesRounded)
            forms.push_back(mathOf("≈ {0}", {result.besides.parts.at(1)}));
        return {std::move(label), result.alone(), std::move(forms), {std::move(working)}};
    }

    static Row undefinedRow(std::string label, const std::string& brief, const Math& why) {
        return {std::move(label), tr("undefined"), {brief, tr("undefined")}, {{why}}};
    }

    Notation m_notation;
};

} // namespace chalkline
