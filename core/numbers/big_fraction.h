#pragma once

#ifdef CHALKLINE_WITHOUT_GMP
#include <boost/multiprecision/cpp_int.hpp>
#else
#include <gmp.h>
#endif

#include <cstdint>
#include <string>
#include <utility>

namespace chalkline {

/// What `Rational` asks of a library for numbers of any size. The folders gmp/ and boost/ each
/// have it for one library.
class BigFraction {
public:
    /// The parts must be in lowest terms, with a positive denominator.
    explicit BigFraction(std::int64_t numerator = 0, std::int64_t denominator = 1);
    static BigFraction powerOfTen(int exponent); ///< `exponent` must not be negative.

    BigFraction(BigFraction&& other) noexcept;
    BigFraction& operator=(BigFraction&&) = delete;
    ~BigFraction();

    BigFraction operator+(const BigFraction& other) const;
    BigFraction operator-(const BigFraction& other) const;
    BigFraction operator*(const BigFraction& other) const;
    BigFraction operator/(const BigFraction& other) const;
    BigFraction timesPowerOfTwo(int exponent) const;

    int sign() const;
    /// Negative, zero or positive, as this is less than, equal to or greater than the other.
    int compare(const BigFraction& other) const;

    BigFraction floor() const;
    BigFraction floorRoot() const;
    BigFraction numerator() const;
    BigFraction denominator() const;

    /// Of the magnitudes. Zero counts as one bit.
    int numeratorBits() const;
    int denominatorBits() const;
    /// The numerator and the denominator, each of which must have at most 63 bits.
    std::pair<std::int64_t, std::int64_t> parts() const;

    std::string toString() const;

private:
#ifdef CHALKLINE_WITHOUT_GMP
    boost::multiprecision::cpp_rational m_value;
#else
    mpq_t m_value;
#endif
};

} // namespace chalkline
