#include "core/numbers/rational.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>

namespace chalkline {

static_assert(sizeof(long) == sizeof(std::int64_t), "GMP passes small integers as long");

namespace {

long bitLength(mpz_srcptr value) {
    return static_cast<long>(mpz_sizeinbase(value, 2));
}

} // namespace

Rational::Rational() {
    mpq_init(m_value);
}

Rational::Rational(std::int64_t numerator, std::int64_t denominator) : Rational() {
    assert(denominator != 0);
    mpz_set_si(mpq_numref(m_value), numerator);
    if (denominator != 1) {
        mpz_set_si(mpq_denref(m_value), denominator);
        mpq_canonicalize(m_value);
    }
}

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

Rational Rational::powerOfTen(int exponent) {
    Rational power = 1;
    mpz_ui_pow_ui(exponent >= 0 ? mpq_numref(power.m_value) : mpq_denref(power.m_value), 10,
                  static_cast<unsigned long>(std::abs(exponent)));
    return power;
}

Rational::Rational(const Rational& other) : Rational() {
    mpq_set(m_value, other.m_value);
}

Rational::Rational(Rational&& other) noexcept : Rational() {
    mpq_swap(m_value, other.m_value);
}

Rational& Rational::operator=(Rational other) noexcept {
    mpq_swap(m_value, other.m_value);
    return *this;
}

Rational::~Rational() {
    mpq_clear(m_value);
}

Rational& Rational::operator+=(const Rational& other) {
    mpq_add(m_value, m_value, other.m_value);
    return *this;
}

Rational& Rational::operator-=(const Rational& other) {
    mpq_sub(m_value, m_value, other.m_value);
    return *this;
}

Rational& Rational::operator*=(const Rational& other) {
    mpq_mul(m_value, m_value, other.m_value);
    return *this;
}

Rational& Rational::operator/=(const Rational& other) {
    assert(!other.isZero());
    mpq_div(m_value, m_value, other.m_value);
    return *this;
}

int Rational::sign() const {
    return mpq_sgn(m_value);
}

bool Rational::isWhole() const {
    return mpz_cmp_ui(mpq_denref(m_value), 1) == 0;
}

Rational Rational::abs() const {
    return sign() < 0 ? -*this : *this;
}

Rational Rational::floor() const {
    Rational whole;
    mpz_fdiv_q(mpq_numref(whole.m_value), mpq_numref(m_value), mpq_denref(m_value));
    return whole;
}

Rational Rational::ceil() const {
    return -(-*this).floor();
}

Rational Rational::roundHalfUp() const {
    return (*this + Rational(1, 2)).floor();
}

Rational Rational::numerator() const {
    Rational whole;
    mpq_set_z(whole.m_value, mpq_numref(m_value));
    return whole;
}

Rational Rational::denominator() const {
    Rational whole;
    mpq_set_z(whole.m_value, mpq_denref(m_value));
    return whole;
}

std::optional<Rational> Rational::exactRoot() const {
    if (mpz_perfect_square_p(mpq_numref(m_value)) == 0 ||
        mpz_perfect_square_p(mpq_denref(m_value)) == 0)
        return std::nullopt;
    Rational root;
    mpz_sqrt(mpq_numref(root.m_value), mpq_numref(m_value));
    mpz_sqrt(mpq_denref(root.m_value), mpq_denref(m_value));
    return root;
}

Rational Rational::floorRoot() const {
    Rational root = floor();
    mpz_sqrt(mpq_numref(root.m_value), mpq_numref(root.m_value));
    return root;
}

std::size_t Rational::bitCount() const {
    return static_cast<std::size_t>(bitLength(mpq_numref(m_value)) +
                                    bitLength(mpq_denref(m_value)));
}

double Rational::toDouble() const {
    constexpr long precision = std::numeric_limits<double>::digits;
    constexpr long leastExponent = std::numeric_limits<double>::min_exponent - precision;
    const long top = bitLength(mpq_numref(m_value));
    const long bottom = bitLength(mpq_denref(m_value));
    if (top <= precision && bottom <= precision)
        return mpz_get_d(mpq_numref(m_value)) / mpz_get_d(mpq_denref(m_value));

    // GMP's own conversion truncates. Scale the value to 53 whole bits and round that instead.
    long exponent = std::max(top - bottom - precision, leastExponent);
    Rational scaled = abs();
    if (exponent >= 0)
        mpq_div_2exp(scaled.m_value, scaled.m_value, static_cast<mp_bitcnt_t>(exponent));
    else
        mpq_mul_2exp(scaled.m_value, scaled.m_value, static_cast<mp_bitcnt_t>(-exponent));
    if (scaled >= (std::int64_t{1} << precision)) {
        scaled /= 2;
        ++exponent;
    }
    const Rational whole = scaled.floor();
    std::int64_t mantissa = *whole.toInteger();
    const auto remainder = scaled - whole <=> Rational(1, 2);
    if (std::is_gt(remainder) || (std::is_eq(remainder) && mantissa % 2 == 1))
        ++mantissa;
    return std::scalbln(static_cast<double>(sign() * mantissa), exponent);
}

std::optional<std::int64_t> Rational::toInteger() const {
    if (!isWhole() || mpz_fits_slong_p(mpq_numref(m_value)) == 0)
        return std::nullopt;
    return mpz_get_si(mpq_numref(m_value));
}

std::string Rational::toString() const {
    constexpr std::size_t signSlashAndEnd = 3;
    std::string text(mpz_sizeinbase(mpq_numref(m_value), 10) +
                         mpz_sizeinbase(mpq_denref(m_value), 10) + signSlashAndEnd,
                     '\0');
    mpq_get_str(text.data(), 10, m_value);
    text.resize(std::strlen(text.c_str()));
    return text;
}

bool operator==(const Rational& a, const Rational& b) {
    return mpq_equal(a.m_value, b.m_value) != 0;
}

std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    return mpq_cmp(a.m_value, b.m_value) <=> 0;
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
