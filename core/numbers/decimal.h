#pragma once

/// Arithmetic that keeps coordinates as the clean decimals that a person would write.
namespace chalkline {

/// a + b without binary residue: 0.1 + 0.2 is 0.3. Quick enough for every vertex of a coastline.
/// If the two need more than 15 digits between them, this is the ordinary floating-point sum.
double decimalSum(double a, double b);

/// The multiple of `step` (positive) that is nearest to `value`: 0.3, never 0.30000000000000004.
double nearestMultiple(double value, double step);

/// The greatest power of ten that is at most `value` (positive).
double powerOfTenBelow(double value);

/// Turns -0 into 0 and leaves every other value alone.
constexpr double withoutNegativeZero(double value) {
    return value + 0.0;
}

} // namespace chalkline
