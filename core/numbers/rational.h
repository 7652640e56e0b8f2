#pragma once

#include <gmp.h>

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>

namespace chalkline {

/// A fraction of any size, always in lowest terms.
class Rational {
public:
    Rational();
    template <std::integral Whole>
    Rational(Whole value) : Rational(static_cast<std::int64_t>(value), 1) {}
    Rational(std::int64_t numerator, std::int64_t denominator);

    /// The shortest decimal that reads back as `value`: 0.1 gives exactly 1/10. Must be finite.
    static Rational fromDecimal(double value);
    static Rational powerOfTen(int exponent);

    Rational(const Rational& other);
    Rational(Rational&& other) noexcept;
    Rational& operator=(Rational other) noexcept;
    ~Rational();

    Rational& operator+=(const Rational& other);
    Rational& operator-=(const Rational& other);
    Rational& operator*=(const Rational& other);
    Rational& operator/=(const Rational& other); ///< `other` must not be zero.

    int sign() const;
    bool isZero() const { return sign() == 0; }
    bool isWhole() const;
    Rational abs() const;
    Rational floor() const;
    Rational ceil() const;
    Rational roundHalfUp() const;
    Rational numerator() const;
    Rational denominator() const;

    /// The square root, if that is rational too.
    std::optional<Rational> exactRoot() const;

    /// The greatest whole number whose square is at most this value, which must not be negative.
    Rational floorRoot() const;

    /// Of the numerator and the denominator together.
    std::size_t bitCount() const;

    /// The nearest double, ties to even. Never -0.
    double toDouble() const;
    /// The value, if it is whole and fits.
    std::optional<std::int64_t> toInteger() const;
    /// "-3/5", or "7" when whole.
    std::string toString() const;

    friend bool operator==(const Rational& a, const Rational& b);
    friend std::strong_ordering operator<=>(const Rational& a, const Rational& b);

private:
    mpq_t m_value;
};

Rational operator-(const Rational& a);
Rational operator+(Rational a, const Rational& b);
Rational operator-(Rational a, const Rational& b);
Rational operator*(Rational a, const Rational& b);
Rational operator/(Rational a, const Rational& b);

} // namespace chalkline
