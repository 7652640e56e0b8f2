#pragma once

#include "core/geometry/polygon.h"
#include "core/geometry/real_vec2.h"

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// What formulas work with. Every coordinate is a `Real`, so it is exact wherever it can be.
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
    enum class Cause {
        Own,   ///< The formula itself has no value, as when it divides by zero.
        Cycle, ///< It leads back to itself.
        Input, ///< An object that it uses has no value. The reason names the first such object.
    };

    std::string reason;
    Cause cause = Cause::Own;

    bool operator==(const Undefined& other) const { return reason == other.reason; }
};

struct Truth {
    bool holds = false;

    bool operator==(const Truth&) const = default;
};

struct RealPoint {
    RealVec2 at;

    bool operator==(const RealPoint&) const = default;
};

struct RealSegment {
    RealVec2 from;
    RealVec2 to;

    bool operator==(const RealSegment&) const = default;
};

struct RealPolygon {
    std::vector<std::vector<RealVec2>> rings; ///< At least one, each of three vertices or more.
    FillRule fillRule = FillRule::EvenOdd;

    bool operator==(const RealPolygon&) const = default;
};

/// What a formula comes to. More alternatives will be added at the end.
using TypedQuantity =
    std::variant<Undefined, Number, RealVec2, Truth, RealPoint, RealSegment, RealPolygon>;

/// The quantities of arithmetic alone: a number or a vector.
using Quantity = std::variant<Undefined, Number, RealVec2>;

enum class QuantityType { Number, Angle, Vector, Truth, Point, Segment, Polygon };

/// None for what is undefined.
std::optional<QuantityType> typeOf(const TypedQuantity& quantity);

TypedQuantity asTyped(Quantity quantity);

/// A point is its position vector, and a truth is 1 or 0. A segment or a polygon is undefined.
Quantity asArithmetic(TypedQuantity quantity);

/// Every number in a quantity. They point into it.
std::vector<const Real*> partsOf(const TypedQuantity& quantity);

} // namespace chalkline
