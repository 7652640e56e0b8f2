#include "core/numbers/big_fraction.h"

#include <cstdlib>

/// With no exceptions, Boost asks for these. They are for a programmer's errors, such as dividing
/// by zero.
namespace boost {

// NOLINTBEGIN(readability-identifier-naming): Boost's name.
void throw_exception(const std::exception& /*fault*/) {
    std::abort();
}
// NOLINTEND(readability-identifier-naming)

} // namespace boost

namespace chalkline {

namespace {

namespace mp = boost::multiprecision;

int bitsIn(const mp::cpp_int& value) {
    return value.is_zero() ? 1 : static_cast<int>(mp::msb(mp::abs(value))) + 1;
}

} // namespace

BigFraction::BigFraction(BigFraction&& other) noexcept = default;
BigFraction::~BigFraction() = default;

BigFraction::BigFraction(std::int64_t numerator, std::int64_t denominator) : m_value(numerator) {
    if (denominator != 1)
        m_value /= mp::cpp_rational(denominator);
}

BigFraction BigFraction::powerOfTen(int exponent) {
    BigFraction power;
    power.m_value = mp::cpp_int(mp::pow(mp::cpp_int(10), static_cast<unsigned>(exponent)));
    return power;
}

BigFraction BigFraction::operator+(const BigFraction& other) const {
    BigFraction sum;
    sum.m_value = m_value + other.m_value;
    return sum;
}

BigFraction BigFraction::operator-(const BigFraction& other) const {
    BigFraction difference;
    difference.m_value = m_value - other.m_value;
    return difference;
}

BigFraction BigFraction::operator*(const BigFraction& other) const {
    BigFraction product;
    product.m_value = m_value * other.m_value;
    return product;
}

BigFraction BigFraction::operator/(const BigFraction& other) const {
    BigFraction quotient;
    quotient.m_value = m_value / other.m_value;
    return quotient;
}

BigFraction BigFraction::timesPowerOfTwo(int exponent) const {
    BigFraction power;
    power.m_value = mp::cpp_int(mp::cpp_int(1) << std::abs(exponent));
    return exponent >= 0 ? *this * power : *this / power;
}

int BigFraction::sign() const {
    return m_value.sign();
}

int BigFraction::compare(const BigFraction& other) const {
    return m_value.compare(other.m_value);
}

BigFraction BigFraction::floor() const {
    BigFraction whole;
    whole.m_value = mp::cpp_int(mp::numerator(m_value) / mp::denominator(m_value));
    if (whole.m_value > m_value)
        whole.m_value -= 1;
    return whole;
}

BigFraction BigFraction::floorRoot() const {
    BigFraction root;
    root.m_value = mp::cpp_int(mp::sqrt(mp::numerator(floor().m_value)));
    return root;
}

BigFraction BigFraction::numerator() const {
    BigFraction whole;
    whole.m_value = mp::numerator(m_value);
    return whole;
}

BigFraction BigFraction::denominator() const {
    BigFraction whole;
    whole.m_value = mp::denominator(m_value);
    return whole;
}

int BigFraction::numeratorBits() const {
    return bitsIn(mp::numerator(m_value));
}

int BigFraction::denominatorBits() const {
    return bitsIn(mp::denominator(m_value));
}

std::pair<std::int64_t, std::int64_t> BigFraction::parts() const {
    return {mp::numerator(m_value).convert_to<std::int64_t>(),
            mp::denominator(m_value).convert_to<std::int64_t>()};
}

std::string BigFraction::toString() const {
    return m_value.str();
}

} // namespace chalkline
