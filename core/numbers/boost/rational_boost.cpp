#include "core/numbers/rational.h"

#include <cassert>
#include <cstdlib>
#include <limits>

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

Rational::Rational() = default;
Rational::Rational(const Rational& other) = default;
Rational::Rational(Rational&& other) noexcept = default;
Rational::~Rational() = default;

Rational::Rational(std::int64_t numerator, std::int64_t denominator) : m_value(numerator) {
    assert(denominator != 0);
    if (denominator != 1)
        m_value /= mp::cpp_rational(denominator);
}

Rational Rational::powerOfTen(int exponent) {
    Rational power;
    power.m_value =
        mp::cpp_int(mp::pow(mp::cpp_int(10), static_cast<unsigned>(std::abs(exponent))));
    return exponent >= 0 ? power : 1 / power;
}

Rational& Rational::operator=(Rational other) noexcept {
    m_value.swap(other.m_value);
    return *this;
}

Rational& Rational::operator+=(const Rational& other) {
    m_value += other.m_value;
    return *this;
}

Rational& Rational::operator-=(const Rational& other) {
    m_value -= other.m_value;
    return *this;
}

Rational& Rational::operator*=(const Rational& other) {
    m_value *= other.m_value;
    return *this;
}

Rational& Rational::operator/=(const Rational& other) {
    assert(!other.isZero());
    m_value /= other.m_value;
    return *this;
}

int Rational::sign() const {
    return m_value.sign();
}

bool Rational::isWhole() const {
    return mp::denominator(m_value) == 1;
}

Rational Rational::floor() const {
    Rational truncated;
    truncated.m_value = mp::cpp_int(mp::numerator(m_value) / mp::denominator(m_value));
    return truncated > *this ? truncated - 1 : truncated;
}

Rational Rational::numerator() const {
    Rational whole;
    whole.m_value = mp::numerator(m_value);
    return whole;
}

Rational Rational::denominator() const {
    Rational whole;
    whole.m_value = mp::denominator(m_value);
    return whole;
}

std::optional<Rational> Rational::exactRoot() const {
    if (sign() < 0)
        return std::nullopt;
    const Rational root = numerator().floorRoot() / denominator().floorRoot();
    return root * root == *this ? std::optional(root) : std::nullopt;
}

Rational Rational::floorRoot() const {
    Rational root;
    root.m_value = mp::cpp_int(mp::sqrt(mp::numerator(floor().m_value)));
    return root;
}

std::optional<std::int64_t> Rational::toInteger() const {
    using Limits = std::numeric_limits<std::int64_t>;
    if (!isWhole() || *this < Limits::min() || *this > Limits::max())
        return std::nullopt;
    return mp::numerator(m_value).convert_to<std::int64_t>();
}

std::string Rational::toString() const {
    return m_value.str();
}

bool operator==(const Rational& a, const Rational& b) {
    return a.m_value == b.m_value;
}

std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    return a.m_value.compare(b.m_value) <=> 0;
}

int Rational::numeratorBits() const {
    return bitsIn(mp::numerator(m_value));
}

int Rational::denominatorBits() const {
    return bitsIn(mp::denominator(m_value));
}

Rational Rational::timesPowerOfTwo(int exponent) const {
    Rational power;
    power.m_value = mp::cpp_int(mp::cpp_int(1) << std::abs(exponent));
    return exponent >= 0 ? *this * power : *this / power;
}

double Rational::quotientOfDoubles() const {
    return mp::numerator(m_value).convert_to<double>() /
           mp::denominator(m_value).convert_to<double>();
}

} // namespace chalkline
