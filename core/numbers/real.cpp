#include "core/numbers/real.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numbers>
#include <numeric>

namespace chalkline {

namespace {

// Past these, an exact form is no use to a reader, and would only make the next operation slower.
constexpr std::size_t mostTerms = 4;
constexpr std::size_t mostBits = 12'000;
constexpr int greatestPiPower = 8;

/// None if the radicand would overflow.
std::optional<Surd> productOf(const Surd& a, const Surd& b) {
    const std::int64_t shared = std::gcd(a.radicand, b.radicand);
    const auto radicand = (Rational(a.radicand / shared) * (b.radicand / shared)).toInteger();
    if (!radicand)
        return std::nullopt;
    return Surd{a.coefficient * b.coefficient * shared, *radicand};
}

bool isExactlyZero(const Real& value) {
    return value.isExact() && value.isZero();
}

/// √(a ± b√c) = √((a + d)/2) ± √((a − d)/2), if d = √(a² − b²c) is rational.
std::optional<Real> denestedRoot(const Real& value) {
    const std::vector<Surd>& terms = value.terms();
    if (terms.size() != 2 || !terms[0].isRational() || value.piPower() != 0)
        return std::nullopt;
    const Rational& a = terms[0].coefficient;
    const Rational& b = terms[1].coefficient;
    const Rational square = a * a - b * b * terms[1].radicand;
    const auto d = square.sign() > 0 ? square.exactRoot() : std::nullopt;
    if (!d)
        return std::nullopt;
    const Real root = rootOf((a + *d) / 2) + rootOf((a - *d) / 2) * b.sign();
    return root.isExact() ? std::optional(root) : std::nullopt;
}

/// cos(15° × step), for a step from 0 to 6.
Real tabledCosine(std::int64_t step) {
    const auto quarters = [](int count, std::int64_t radicand) {
        return Real(Surd{Rational(count, 4), radicand});
    };
    const std::array<Real, 7> table{1,
                                    quarters(1, 6) + quarters(1, 2),
                                    quarters(2, 3),
                                    quarters(2, 2),
                                    quarters(2, 1),
                                    quarters(1, 6) - quarters(1, 2),
                                    0};
    return table.at(static_cast<std::size_t>(step));
}

} // namespace

Real::Real(const Rational& value) {
    if (value.bitCount() > mostBits)
        m_rounded = value.toDouble();
    else if (!value.isZero())
        m_terms = {Surd{value}};
}

Real::Real(std::vector<Surd> terms, int piPower) {
    std::sort(terms.begin(), terms.end(),
              [](const Surd& a, const Surd& b) { return a.radicand < b.radicand; });
    for (Surd& term : terms) {
        if (!m_terms.empty() && m_terms.back().radicand == term.radicand)
            m_terms.back().coefficient += term.coefficient;
        else
            m_terms.push_back(std::move(term));
    }
    std::erase_if(m_terms, [](const Surd& term) { return term.coefficient.isZero(); });
    m_piPower = m_terms.empty() ? 0 : piPower;
    if (m_terms.size() > mostTerms || bitCount() > mostBits ||
        std::abs(m_piPower) > greatestPiPower)
        *this = rounded(toDouble());
}

Real Real::rounded(double value) {
    Real result;
    result.m_rounded = value + 0.0;
    return result;
}

std::optional<Rational> Real::rational() const {
    if (!isExact() || m_piPower != 0 || m_terms.size() > 1)
        return std::nullopt;
    if (m_terms.empty())
        return Rational();
    return m_terms[0].isRational() ? std::optional(m_terms[0].coefficient) : std::nullopt;
}

// Surds with different radicands never cancel exactly, so enough digits always settle the sum.
Rational Real::closeSum() const {
    constexpr int wantedDigits = 20;
    Rational weight;
    for (const Surd& term : m_terms)
        weight += term.coefficient.abs();
    for (int digits = 2 * wantedDigits;; digits *= 2) {
        const Rational scale = Rational::powerOfTen(digits);
        Rational sum;
        for (const Surd& term : m_terms)
            sum += term.coefficient * (scale * scale * term.radicand).floorRoot();
        if (sum.abs() >= weight * Rational::powerOfTen(wantedDigits))
            return sum / scale;
    }
}

int Real::sign() const {
    if (m_rounded)
        return *m_rounded > 0 ? 1 : *m_rounded < 0 ? -1 : 0;
    if (m_terms.size() > 1)
        return closeSum().sign();
    return m_terms.empty() ? 0 : m_terms[0].coefficient.sign();
}

double Real::toDouble() const {
    if (m_rounded)
        return *m_rounded;
    if (m_terms.empty())
        return 0;
    if (const Rational* value = onlyFraction())
        return value->toDouble();
    return closeSum().toDouble() * std::pow(std::numbers::pi, m_piPower);
}

std::size_t Real::bitCount() const {
    std::size_t bits = 0;
    for (const Surd& term : m_terms)
        bits += term.coefficient.bitCount();
    return bits;
}

const Rational* Real::onlyFraction() const {
    const bool isFraction = m_terms.size() == 1 && m_piPower == 0 && m_terms[0].isRational();
    return isFraction ? &m_terms[0].coefficient : nullptr;
}

Real Real::operator-() const {
    if (m_rounded)
        return rounded(-*m_rounded);
    Real opposite = *this;
    for (Surd& term : opposite.m_terms)
        term.coefficient = -term.coefficient;
    return opposite;
}

// Any prime that divides g divides either all of g's multiples among the radicands or none of the
// others, so changing the sign of its root changes the sign of just those terms.
Real Real::conjugate() const {
    std::int64_t g = m_terms.back().radicand;
    for (const Surd& term : m_terms)
        if (const std::int64_t shared = std::gcd(g, term.radicand); shared > 1)
            g = shared;
    std::vector<Surd> terms = m_terms;
    for (Surd& term : terms)
        if (term.radicand % g == 0)
            term.coefficient = -term.coefficient;
    return {std::move(terms), 0};
}

Real operator+(const Real& a, const Real& b) {
    if (isExactlyZero(a) || isExactlyZero(b))
        return isExactlyZero(a) ? b : a;
    if (a.onlyFraction() && b.onlyFraction())
        return *a.onlyFraction() + *b.onlyFraction();
    if (a.isExact() && b.isExact() && a.m_piPower == b.m_piPower) {
        std::vector<Surd> terms = a.m_terms;
        terms.insert(terms.end(), b.m_terms.begin(), b.m_terms.end());
        return {std::move(terms), a.m_piPower};
    }
    // What is left when two rounded numbers all but cancel is their rounding error, not a value.
    constexpr double noise = 0x1p-48;
    const double sum = a.toDouble() + b.toDouble();
    return Real::rounded(std::abs(sum) < noise * std::abs(a.toDouble()) ? 0 : sum);
}

Real operator*(const Real& a, const Real& b) {
    if (isExactlyZero(a) || isExactlyZero(b))
        return {};
    if (a.onlyFraction() && b.onlyFraction())
        return *a.onlyFraction() * *b.onlyFraction();
    std::vector<Surd> terms;
    for (const Surd& left : a.m_terms)
        for (const Surd& right : b.m_terms)
            if (auto product = productOf(left, right))
                terms.push_back(std::move(*product));
    if (terms.empty() || terms.size() < a.m_terms.size() * b.m_terms.size())
        return Real::rounded(a.toDouble() * b.toDouble());
    return {std::move(terms), a.m_piPower + b.m_piPower};
}

Real operator/(const Real& a, const Real& b) {
    assert(!b.isZero());
    if (isExactlyZero(a))
        return {};
    if (a.onlyFraction() && b.onlyFraction())
        return *a.onlyFraction() / *b.onlyFraction();
    if (a.isExact() && b.m_terms.size() > 2) {
        const Real factor = b.conjugate();
        if (const Real simpler = b * factor; simpler.isExact() && simpler.m_terms.size() <= 2)
            if (Real quotient = a * (factor / simpler); quotient.isExact())
                return quotient;
    }
    if (!a.isExact() || !b.isExact() || b.m_terms.size() > 2)
        return Real::rounded(a.toDouble() / b.toDouble());

    // 1 / (s + t) = (s - t) / (s² - t²), which has no root left under the line.
    std::vector<Surd> inverse = b.m_terms;
    Rational below;
    for (std::size_t i = 0; i < inverse.size(); ++i) {
        const int sign = i == 0 ? 1 : -1;
        below += inverse[i].coefficient * inverse[i].coefficient * inverse[i].radicand * sign;
        inverse[i].coefficient *= sign;
    }
    for (Surd& term : inverse)
        term.coefficient /= below;
    return a * Real(std::move(inverse), -b.m_piPower);
}

Real rootOf(const Real& value) {
    assert(value.sign() >= 0);
    const auto square = value.rational();
    if (!square)
        return denestedRoot(value).value_or(Real::rounded(std::sqrt(value.toDouble())));
    const auto root = squareRoot(*square);
    return root ? Real(*root) : Real::rounded(approximateRoot(*square));
}

int signAtScale(const Real& value, double scale) {
    constexpr double rounding = 1e-11; // A long construction loses a few of a double's 16 digits.
    return !value.isExact() && std::abs(value.toDouble()) <= rounding * scale ? 0 : value.sign();
}

Real cosine(const Real& degrees) {
    // Bring the angle into 0° to 90° exactly, so that even a rounded cosine is as good as can be.
    const auto known = degrees.rational();
    Rational angle = (known ? *known : Rational::fromDecimal(degrees.toDouble())).abs();
    angle -= (angle / 360).floor() * 360;
    angle = std::min(angle, 360 - angle);
    const int sign = angle > 90 ? -1 : 1;
    angle = std::min(angle, 180 - angle);
    if (const auto step = (angle / 15).toInteger(); step && known)
        return tabledCosine(*step) * sign;
    return Real::rounded(sign * std::sin((90 - angle).toDouble() / 180 * std::numbers::pi));
}

Real sine(const Real& degrees) {
    if (degrees.rational())
        return cosine(degrees - 90);
    return Real::rounded(cosine(Rational::fromDecimal(degrees.toDouble()) - 90).toDouble());
}

} // namespace chalkline
