#include "core/numbers/decimal.h"

#include "core/numbers/rational.h"

#include <algorithm>
#include <cmath>

namespace chalkline {

double decimalSum(double a, double b) {
    constexpr double fifteenDigits = 1e15;
    constexpr double greatestExactPower = 1e22;

    // Shift the decimal point as far right as 15 digits allow. If both are whole by then, their
    // sum is exact, and one correctly rounded division shifts it back.
    const double largest = std::max(std::abs(a), std::abs(b));
    double scale = 1;
    while (scale < greatestExactPower && largest * scale * 10 < fifteenDigits)
        scale *= 10;
    const double wholeA = std::round(a * scale);
    const double wholeB = std::round(b * scale);
    if (wholeA / scale == a && wholeB / scale == b)
        return withoutNegativeZero((wholeA + wholeB) / scale);
    return a + b;
}

double nearestMultiple(double value, double step) {
    const Rational exactStep = Rational::fromDecimal(step);
    return ((Rational::fromDecimal(value) / exactStep).roundHalfUp() * exactStep).toDouble();
}

double powerOfTenBelow(double value) {
    const int exponent = static_cast<int>(std::floor(std::log10(value)));
    const double power = Rational::powerOfTen(exponent).toDouble();
    return power <= value ? power : Rational::powerOfTen(exponent - 1).toDouble();
}

} // namespace chalkline
