#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/teaching/row_writer.h"

namespace chalkline {

namespace {

class VectorRows : RowWriter {
public:
    VectorRows(const Operand& u, const Notation& notation)
        : RowWriter(notation), m_u(u), m_size(magnitude(u.value)) {}

    std::vector<Row> all() const {
        return {componentsRow(), magnitudeRow(), directionRow(),
                unitRow(),       normalRow(1),   normalRow(-1)};
    }

private:
    Row componentsRow() const {
        Notation notation = m_notation;
        if (notation.vectorForm == VectorForm::Polar)
            notation.vectorForm = VectorForm::Pair;
        const Written result = write(m_u.value, notation);
        const RealVec2 tail = exact(m_u.tail);
        const RealVec2 tip = tail + m_u.value;
        const auto minus = [&](const Real& a, const Real& b) {
            return mathOf("{0} − {1}", {number(a).math, number(b).operand()});
        };
        return row(tr("Components"), result,
                   {m_u.symbol(), tr(" = tip − tail"),
                    substituting(components(minus(tip.x, tail.x), minus(tip.y, tail.y)),
                                 {tip.x, tip.y, tail.x, tail.y})});
    }

    Row magnitudeRow() const {
        Working working{lengthOf(m_u), mathOf(" = {0}", {Math::root("x² + y²")}),
                        substituting(Math::root(mathOf("{0}² + {1}²", {x(m_u), y(m_u)})),
                                     {m_u.value.x, m_u.value.y})};
        if (const Written square = number(m_size * m_size);
            !square.isRounded && square.math.form == Math::Form::Text)
            working.push_back(substituting(Math::root(square.math), {m_u.value.x, m_u.value.y}));
        return row(tr("Magnitude"), number(m_size), working);
    }

    Row directionRow() const {
        const auto angle = direction(m_u.value);
        if (!angle)
            return noneForZero(tr("Direction"),
                               tr("{0} is the zero vector, which points nowhere."));
        const auto& [x, y] = std::tie(m_u.value.x, m_u.value.y);
        Working working{phraseOf(tr("direction of {0}"), {m_u.symbol()})};
        if (x.isZero() || y.isZero()) {
            working.push_back(
                sentence(tr(", along {0},"),
                         sentence((x + y).sign() > 0 ? "+{0}" : "−{0}", x.isZero() ? "y" : "x")));
        } else {
            const auto inQuadrant = [&](Math top, Math bottom) {
                const Math acute = mathOf(
                    "atan{0}", {Math::bracket(Math::fraction(std::move(top), std::move(bottom)))});
                return mathOf(quadrantRule(), {acute, write(Angle::exactly(180), m_notation).math,
                                               write(Angle::exactly(360), m_notation).math});
            };
            working.push_back(mathOf(" = {0}", {inQuadrant("|y|", "|x|")}));
            working.push_back(
                substituting(inQuadrant(bare(m_u, y.abs()), bare(m_u, x.abs())), {x, y}));
        }
        if (m_notation.hasBearings) {
            Notation plain = m_notation;
            plain.angleUnit = AngleUnit::Degrees;
            const Written theta = write(*angle, plain);
            Row bearing =
                row(tr("Bearing"), writeDirection(*angle, m_notation),
                    {phraseOf(tr("bearing of {0}"), {m_u.symbol()}),
                     mathOf(m_notation.yAxis == YAxis::Up
                                ? (angle->degrees() > 90 ? " = 450° − {0}" : " = 90° − {0}")
                                : (angle->degrees() >= 270 ? " = {0} − 270°" : " = {0} + 90°"),
                            {"θ"})});
            working.push_back(mathOf(" = θ{0}", {Written{theta.math, theta.isRounded}.related()}));
            bearing.working.insert(bearing.working.begin(), working);
            return bearing;
        }
        return row(tr("Direction"), writeDirection(*angle, m_notation), working);
    }

    /// How the angle to the x axis, {0}, becomes the direction. {1} is a half turn, {2} a whole.
    std::string_view quadrantRule() const {
        const bool isForwards = m_u.value.x.sign() > 0;
        if (m_u.value.y.sign() > 0)
            return isForwards ? "{0}" : "{1} − {0}";
        if (m_notation.hasSignedDirections && !m_notation.hasBearings)
            return isForwards ? "−{0}" : "{0} − {1}";
        return isForwards ? "{2} − {0}" : "{1} + {0}";
    }

    Row unitRow() const {
        const auto unit = normalized(m_u.value);
        if (!unit)
            return noneForZero(tr("Unit vector"),
                               tr("{0} has length 0, and nothing can be divided by 0."));
        const Math factor = Math::fraction("1", number(m_size).math);
        return row(tr("Unit vector"), write(*unit, m_notation, Prefer::Fractions),
                   {Math(Math::Form::Hat, {m_u.symbol()}),
                    mathOf(" = {0}", {Math::fraction(m_u.symbol(), lengthOf(m_u))}),
                    substituting(mathOf("{0} {1}", {factor, spelt(m_u)}),
                                 {m_size, m_u.value.x, m_u.value.y})});
    }

    /// `side` is 1 for left, as seen on the page, and -1 for right.
    Row normalRow(int side) const {
        const bool negatesY = (side > 0) == (m_notation.yAxis == YAxis::Up);
        const Math first = negatesY ? mathOf("−{0}", {y(m_u)}) : bare(m_u, m_u.value.y);
        const Math second = negatesY ? bare(m_u, m_u.value.x) : mathOf("−{0}", {x(m_u)});
        return row(side > 0 ? tr("Left normal") : tr("Right normal"),
                   write(leftNormal(m_u.value, m_notation.yAxis) * side, m_notation),
                   {mathOf(side > 0 ? "left({0})" : "right({0})", {m_u.symbol()}),
                    mathOf(" = {0}", {negatesY ? components("−y", "x") : components("y", "−x")}),
                    substituting(components(first, second), {m_u.value.x, m_u.value.y})});
    }

    Row noneForZero(std::string label, std::string_view why) const {
        return undefinedRow(std::move(label), tr("none: zero vector"), mathOf(why, {m_u.symbol()}));
    }

    const Operand& m_u;
    Real m_size;
};

} // namespace

std::vector<Row> vectorRows(const Operand& u, const Notation& notation) {
    return VectorRows(u.namedIn(notation), notation).all();
}

} // namespace chalkline
