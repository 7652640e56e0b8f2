#include "core/numbers/rational.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <cmath>
#include <limits>

namespace chalkline {

Rational Rational::fromDecimal(double value) {
    assert(std::isfinite(value));
    // Scientific form is "d.ddde±xx", with at most 17 digits.
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), std::abs(value),
                                    std::chars_format::scientific)
                          .ptr;
    std::int64_t digits = 0;
    int digitCount = 0;
    const char* at = text.data();
    for (; *at != 'e'; ++at) {
        if (*at != '.') {
            digits = digits * 10 + (*at - '0');
            ++digitCount;
        }
    }
    int exponent = 0;
    std::from_chars(at + (at[1] == '+' ? 2 : 1), end, exponent);
    return Rational(value < 0 ? -digits : digits) * powerOfTen(exponent - digitCount + 1);
}

Rational Rational::abs() const {
    return sign() < 0 ? -*this : *this;
}

Rational Rational::ceil() const {
    return -(-*this).floor();
}

Rational Rational::roundHalfUp() const {
    return (*this + Rational(1, 2)).floor();
}

std::size_t Rational::bitCount() const {
    return static_cast<std::size_t>(numeratorBits()) + static_cast<std::size_t>(denominatorBits());
}

double Rational::toDouble() const {
    constexpr int precision = std::numeric_limits<double>::digits;
    constexpr int leastExponent = std::numeric_limits<double>::min_exponent - precision;
    const int top = numeratorBits();
    const int bottom = denominatorBits();
    if (top <= precision && bottom <= precision)
        return quotientOfDoubles();

    // A library's own conversion may truncate. Scale the value to 53 whole bits and round that.
    int exponent = std::max(top - bottom - precision, leastExponent);
    Rational scaled = abs().timesPowerOfTwo(-exponent);
    if (scaled >= (std::int64_t{1} << precision)) {
        scaled /= 2;
        ++exponent;
    }
    const Rational whole = scaled.floor();
    std::int64_t mantissa = *whole.toInteger();
    const auto remainder = scaled - whole <=> Rational(1, 2);
    if (std::is_gt(remainder) || (std::is_eq(remainder) && mantissa % 2 == 1))
        ++mantissa;
    return std::scalbn(static_cast<double>(sign() * mantissa), exponent);
}

Rational operator-(const Rational& a) {
    return Rational() - a;
}

Rational operator+(Rational a, const Rational& b) {
    a += b;
    return a;
}

Rational operator-(Rational a, const Rational& b) {
    a -= b;
    return a;
}

Rational operator*(Rational a, const Rational& b) {
    a *= b;
    return a;
}

Rational operator/(Rational a, const Rational& b) {
    a /= b;
    return a;
}

} // namespace chalkline
