#include "core/numbers/big_fraction.h"

#include <cstdlib>
#include <cstring>

namespace chalkline {

namespace {

/// GMP passes small integers as `long`, which has only 32 bits on some systems.
void setWhole(mpz_ptr target, std::int64_t value) {
    if (std::in_range<long>(value))
        mpz_set_si(target, static_cast<long>(value));
    else
        mpz_set_str(target, std::to_string(value).c_str(), 10);
}

std::int64_t wholeOf(mpz_srcptr value) {
    std::int64_t size = 0;
    mpz_export(&size, nullptr, 1, sizeof size, 0, 0, value);
    return mpz_sgn(value) * size;
}

} // namespace

BigFraction::BigFraction(std::int64_t numerator, std::int64_t denominator) {
    mpq_init(m_value);
    if (numerator == 0)
        return;
    setWhole(mpq_numref(m_value), numerator);
    setWhole(mpq_denref(m_value), denominator);
}

BigFraction BigFraction::powerOfTen(int exponent) {
    BigFraction power;
    mpz_ui_pow_ui(mpq_numref(power.m_value), 10, static_cast<unsigned long>(exponent));
    return power;
}

BigFraction::BigFraction(BigFraction&& other) noexcept : BigFraction() {
    mpq_swap(m_value, other.m_value);
}

BigFraction::~BigFraction() {
    mpq_clear(m_value);
}

BigFraction BigFraction::operator+(const BigFraction& other) const {
    BigFraction sum;
    mpq_add(sum.m_value, m_value, other.m_value);
    return sum;
}

BigFraction BigFraction::operator-(const BigFraction& other) const {
    BigFraction difference;
    mpq_sub(difference.m_value, m_value, other.m_value);
    return difference;
}

BigFraction BigFraction::operator*(const BigFraction& other) const {
    BigFraction product;
    mpq_mul(product.m_value, m_value, other.m_value);
    return product;
}

BigFraction BigFraction::operator/(const BigFraction& other) const {
    BigFraction quotient;
    mpq_div(quotient.m_value, m_value, other.m_value);
    return quotient;
}

BigFraction BigFraction::timesPowerOfTwo(int exponent) const {
    BigFraction scaled;
    const auto shift = exponent >= 0 ? mpq_mul_2exp : mpq_div_2exp;
    shift(scaled.m_value, m_value, static_cast<mp_bitcnt_t>(std::abs(exponent)));
    return scaled;
}

int BigFraction::sign() const {
    return mpq_sgn(m_value);
}

int BigFraction::compare(const BigFraction& other) const {
    return mpq_cmp(m_value, other.m_value);
}

BigFraction BigFraction::floor() const {
    BigFraction whole;
    mpz_fdiv_q(mpq_numref(whole.m_value), mpq_numref(m_value), mpq_denref(m_value));
    return whole;
}

BigFraction BigFraction::floorRoot() const {
    BigFraction root = floor();
    mpz_sqrt(mpq_numref(root.m_value), mpq_numref(root.m_value));
    return root;
}

BigFraction BigFraction::numerator() const {
    BigFraction whole;
    mpq_set_z(whole.m_value, mpq_numref(m_value));
    return whole;
}

BigFraction BigFraction::denominator() const {
    BigFraction whole;
    mpq_set_z(whole.m_value, mpq_denref(m_value));
    return whole;
}

int BigFraction::numeratorBits() const {
    return static_cast<int>(mpz_sizeinbase(mpq_numref(m_value), 2));
}

int BigFraction::denominatorBits() const {
    return static_cast<int>(mpz_sizeinbase(mpq_denref(m_value), 2));
}

std::pair<std::int64_t, std::int64_t> BigFraction::parts() const {
    return {wholeOf(mpq_numref(m_value)), wholeOf(mpq_denref(m_value))};
}

std::string BigFraction::toString() const {
    constexpr std::size_t signSlashAndEnd = 3;
    std::string text(mpz_sizeinbase(mpq_numref(m_value), 10) +
                         mpz_sizeinbase(mpq_denref(m_value), 10) + signSlashAndEnd,
                     '\0');
    mpq_get_str(text.data(), 10, m_value);
    text.resize(std::strlen(text.c_str()));
    return text;
}

} // namespace chalkline
