#pragma once

#include "core/geometry/real_vec2.h"

#include <algorithm>
#include <memory>
#include <string>
#include <variant>

namespace chalkline {

struct Number {
    Real value;
    bool isAngle = false; ///< Then the value is in degrees.
    /// A vector at this angle, if it was measured from one. Its sine and cosine are then exact.
    std::optional<RealVec2> heading;
    /// The highest power of π in any of its terms as they were written, which rounding cannot hide.
    int piPower = 0;

    /// As an angle. With no unit, it is in radians if π is a factor of a term, and else in degrees.
    Real degrees() const { return isInRadians() ? value * 180 / Real::pi() : value; }
    bool isInRadians() const { return !isAngle && std::max(piPower, value.piPower()) > 0; }

    bool operator==(const Number&) const = default;
};

struct Undefined {
    std::string reason;

    bool operator==(const Undefined&) const = default;
};

/// What a formula comes to.
using Quantity = std::variant<Undefined, Number, RealVec2>;

struct Expression;

/// An object that is worked out from others. If it is a vector, it is drawn like one.
struct Formula {
    /// Filled in by `evaluateFormulas`, and never saved.
    struct Worked {
        Quantity value = Undefined{"it has not been worked out"};
        Vec2 tail;                                ///< Where it is drawn from, after any attachment.
        Vec2 components;                          ///< The value, rounded, if it is a vector.
        std::shared_ptr<const Expression> syntax; ///< Kept so that a drag does not parse it again.

        bool operator==(const Worked& other) const {
            return value == other.value && tail == other.tail;
        }
    };

    std::string expression;
    Vec2 tail;
    std::string attachedTo; ///< The name of a vector at whose tip it starts, or of a point.
    Worked worked;

    bool operator==(const Formula&) const = default;
};

/// A number to drag, for formulas to use.
struct Slider {
    double value = 1;
    double min = -3;
    double max = 3;
    std::optional<double> step; ///< See `stepOf`.
    bool isAngle = false;       ///< Then all of these are in degrees.

    bool operator==(const Slider&) const = default;
};

/// The slider's own step, or else a power of ten that gives it from 40 to 400 stops.
double stepOf(const Slider& slider);

/// The value a fraction of the way along, on a multiple of the step, so that it passes through 0.
double valueAt(const Slider& slider, double fraction);
double fractionOf(const Slider& slider);

} // namespace chalkline
