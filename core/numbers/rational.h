#pragma once

#ifdef CHALKLINE_WITHOUT_GMP
#include <boost/multiprecision/cpp_int.hpp>
#else
#include <gmp.h>
#endif

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>

namespace chalkline {

/// A fraction of any size, always in lowest terms. The folders gmp/ and boost/ each have the
/// arithmetic for one library, and rational.cpp has what follows from that.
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
    /// Of the magnitudes. Zero counts as one bit.
    int numeratorBits() const;
    int denominatorBits() const;
    Rational timesPowerOfTwo(int exponent) const;
    /// One division, which rounds correctly if both parts fit a double.
    double quotientOfDoubles() const;

#ifdef CHALKLINE_WITHOUT_GMP
    boost::multiprecision::cpp_rational m_value;
#else
    mpq_t m_value;
#endif
};

Rational operator-(const Rational& a);
Rational operator+(Rational a, const Rational& b);
Rational operator-(Rational a, const Rational& b);
Rational operator*(Rational a, const Rational& b);
Rational operator/(Rational a, const Rational& b);

} // namespace chalkline
