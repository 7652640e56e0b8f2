#include "core/numbers/surd.h"

#include "core/numbers/number_text.h"

#include <cmath>

namespace chalkline {

namespace {

/// Takes the square factors out of √whole.
std::optional<Surd> rootOfWhole(const Rational& whole) {
    constexpr std::int64_t largestToFactorise = 1'000'000'000'000;
    if (const auto root = whole.exactRoot())
        return Surd{*root};
    if (whole > largestToFactorise)
        return std::nullopt;

    std::int64_t rest = *whole.toInteger();
    Surd surd{1};
    for (std::int64_t factor = 2; factor * factor * factor <= rest; ++factor) {
        for (; rest % (factor * factor) == 0; rest /= factor * factor)
            surd.coefficient *= factor;
        if (rest % factor == 0) {
            rest /= factor;
            surd.radicand *= factor;
        }
    }
    // What is left has at most two prime factors, so it is a square or free of squares.
    if (const auto root = Rational(rest).exactRoot())
        surd.coefficient *= *root;
    else
        surd.radicand *= rest;
    return surd;
}

} // namespace

std::optional<Surd> squareRoot(const Rational& value) {
    if (value.sign() < 0)
        return std::nullopt;
    const auto top = rootOfWhole(value.numerator());
    const auto bottom = rootOfWhole(value.denominator());
    if (!top || !bottom)
        return std::nullopt;
    // a√p / b√q = (a / bq) √(pq), and pq is free of squares since p and q share no factor.
    const auto radicand = (Rational(top->radicand) * bottom->radicand).toInteger();
    if (!radicand)
        return std::nullopt;
    return Surd{top->coefficient / (bottom->coefficient * bottom->radicand), *radicand};
}

double approximateRoot(const Rational& value) {
    if (const auto root = value.exactRoot())
        return root->toDouble();
    const double rounded = value.toDouble();
    if (std::isnormal(rounded))
        return std::sqrt(rounded);
    const Rational shift = Rational::powerOfTen(std::isinf(rounded) ? -150 : 150);
    return approximateRoot(value * shift * shift) / shift.toDouble();
}

std::string surdText(const Surd& surd) {
    if (surd.isRational())
        return withTrueMinus(surd.coefficient.toString());
    const Rational top = surd.coefficient.numerator().abs();
    std::string text = surd.coefficient.sign() < 0 ? "−" : "";
    if (top != 1)
        text += top.toString();
    text += "√" + std::to_string(surd.radicand);
    if (!surd.coefficient.isWhole())
        text += "/" + surd.coefficient.denominator().toString();
    return text;
}

} // namespace chalkline
