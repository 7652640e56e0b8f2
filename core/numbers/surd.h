#pragma once

#include "core/numbers/rational.h"

namespace chalkline {

/// A rational times a square root, such as 2√2.
struct Surd {
    Rational coefficient;
    std::int64_t radicand = 1; ///< Positive and free of square factors; 1 for a rational value.

    bool isRational() const { return radicand == 1; }
    bool operator==(const Surd&) const = default;
};

/// √value in its simplest form. None if the value is negative, or if the root is irrational and
/// more than 12 digits would have to be factorised.
std::optional<Surd> squareRoot(const Rational& value);

/// √value (not negative) as a double, also where the value itself is too small for one.
double approximateRoot(const Rational& value);

/// "5", "3/5", "2√2" or "√13/10", with a true minus.
std::string surdText(const Surd& surd);

} // namespace chalkline
