#include "core/numbers/rational.h"

#include <cassert>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <utility>

namespace chalkline {

namespace {

/// GMP passes small integers as `long`, which has only 32 bits on some systems.
void setWhole(mpz_ptr target, std::int64_t value) {
    if (std::in_range<long>(value))
        mpz_set_si(target, static_cast<long>(value));
    else
        mpz_set_str(target, std::to_string(value).c_str(), 10);
}

} // namespace

Rational::Rational() {
    mpq_init(m_value);
}

Rational::Rational(std::int64_t numerator, std::int64_t denominator) : Rational() {
    assert(denominator != 0);
    setWhole(mpq_numref(m_value), numerator);
    if (denominator != 1) {
        setWhole(mpq_denref(m_value), denominator);
        mpq_canonicalize(m_value);
    }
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

Rational Rational::floor() const {
    Rational whole;
    mpz_fdiv_q(mpq_numref(whole.m_value), mpq_numref(m_value), mpq_denref(m_value));
    return whole;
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

std::optional<std::int64_t> Rational::toInteger() const {
    using Limits = std::numeric_limits<std::int64_t>;
    if (!isWhole())
        return std::nullopt;
    if (mpz_fits_slong_p(mpq_numref(m_value)) != 0)
        return mpz_get_si(mpq_numref(m_value));
    if (*this < Limits::min() || *this > Limits::max())
        return std::nullopt;
    return std::strtoll(toString().c_str(), nullptr, 10);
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

int Rational::numeratorBits() const {
    return static_cast<int>(mpz_sizeinbase(mpq_numref(m_value), 2));
}

int Rational::denominatorBits() const {
    return static_cast<int>(mpz_sizeinbase(mpq_denref(m_value), 2));
}

Rational Rational::timesPowerOfTwo(int exponent) const {
    Rational scaled;
    const auto shift = exponent >= 0 ? mpq_mul_2exp : mpq_div_2exp;
    shift(scaled.m_value, m_value, static_cast<mp_bitcnt_t>(std::abs(exponent)));
    return scaled;
}

double Rational::quotientOfDoubles() const {
    return mpz_get_d(mpq_numref(m_value)) / mpz_get_d(mpq_denref(m_value));
}

} // namespace chalkline
