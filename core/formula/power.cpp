#include "core/formula/power.h"

#include "core/text/words.h"

#include <algorithm>
#include <cmath>

namespace chalkline {
namespace {

Real bySquaring(Real base, std::int64_t exponent) {
    Real result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            result = result * base;
        if (exponent > 1)
            base = base * base;
    }
    return result;
}

/// The root of a value above zero, if that is a fraction or, for a square root, a surd.
std::optional<Real> exactRootOf(const Real& value, const Rational& degree) {
    constexpr int greatestDegree = 64;
    if (degree == 2)
        return rootOf(value).isExact() ? std::optional(rootOf(value)) : std::nullopt;
    const auto known = value.rational();
    if (!known || degree > greatestDegree)
        return std::nullopt;
    // Rounding only suggests a candidate, and raising it again is what proves it.
    const double top = std::round(std::pow(known->numerator().toDouble(), 1 / degree.toDouble()));
    const double bottom =
        std::round(std::pow(known->denominator().toDouble(), 1 / degree.toDouble()));
    if (!std::isfinite(top + bottom))
        return std::nullopt;
    const Real root = Rational::fromDecimal(top) / Rational::fromDecimal(bottom);
    return bySquaring(root, *degree.toInteger()) == value ? std::optional(root) : std::nullopt;
}

/// `base` is above zero. Near 1, what counts is its distance from 1, which rounding would lose.
double roundedPower(const Real& base, double exponent) {
    const double excess = (base - 1).toDouble();
    return base.isExact() && std::abs(excess) < 0.5 ? std::exp(exponent * std::log1p(excess))
                                                    : std::pow(base.toDouble(), exponent);
}

} // namespace

Quantity raised(const Number& base, const Real& exponent) {
    constexpr double mostExactBits = 12'000;
    constexpr double greatestForRounded = 1e6; // The base's rounding error grows by this factor.
    constexpr double greatestPiPower = 100;
    const Real& value = base.value;
    const auto known = exponent.rational();
    const bool isWhole = known && known->isWhole();
    const double size = std::abs(exponent.toDouble());
    if (value.isZero())
        return exponent.sign() > 0 ? Quantity(Number{value})
                                   : Undefined{tr("zero has only positive powers")};
    if (!isWhole && value.sign() < 0)
        return Undefined{tr("a negative number has only whole powers")};
    if (!value.isExact() && size > greatestForRounded)
        return Undefined{tr("so high a power of a rounded number has no digit left that is right")};

    Number result{.piPower = static_cast<int>(std::clamp(base.piPower * exponent.toDouble(),
                                                         -greatestPiPower, greatestPiPower))};
    const int sign = value.sign() < 0 && !(*known / 2).isWhole() ? -1 : 1;
    if (value.abs() == 1)
        result.value = sign;
    else if (known == Rational(1, 2))
        result.value = rootOf(value);
    else if (const auto root =
                 known && !isWhole ? exactRootOf(value, known->denominator()) : std::nullopt)
        return raised(Number{*root}, known->numerator());
    else if (isWhole && value.isExact() &&
             size * static_cast<double>(value.bitCount()) <= mostExactBits)
        result.value = bySquaring(known->sign() < 0 ? 1 / value : value, *known->abs().toInteger());
    else
        result.value = Real::rounded(sign * roundedPower(value.abs(), exponent.toDouble()));
    if (result.value.isZero())
        return Undefined{tr("it is too small to tell from zero")};
    return result;
}

} // namespace chalkline
