#pragma once

#include "core/geometry/angle.h"
#include "core/geometry/cell.h"
#include "core/geometry/exact_vec2.h"
#include "core/numbers/surd.h"

/// Values as a teacher would write them, with a true minus and with ≈ only where they are rounded.
namespace chalkline {

enum class AngleUnit { Degrees, Radians };

struct Notation {
    AngleUnit angleUnit = AngleUnit::Degrees;
    YAxis yAxis = YAxis::Up;

    bool operator==(const Notation&) const = default;
};

/// A value as text, and whether the text is all of it.
struct Shown {
    std::string text;
    bool isRounded = false;

    /// "5" or "≈ 3.61".
    std::string alone() const { return isRounded ? "≈ " + text : text; }
    /// "= 5" or "≈ 3.61", to follow a name or some working.
    std::string related() const { return (isRounded ? "≈ " : "= ") + text; }
    /// In brackets if it is negative, to follow an operator.
    std::string operand() const { return text.starts_with("−") ? "(" + text + ")" : text; }
};

/// In full if it has at most four decimals, else rounded to two, or to two significant digits.
Shown showDecimal(const Rational& value);
Shown showDecimal(const ExactVec2& v);
Shown showDecimal(Vec2 v);

/// For values that are irrational, or already rounded.
Shown showRounded(double value);
Shown showRounded(Vec2 v);

/// As a fraction such as 4/5 where that is short, else as `showDecimal`.
Shown showFraction(const Rational& value);
Shown showFraction(const ExactVec2& v);

/// √square: "5", "√10 ≈ 3.16" or, where the exact form is long, "≈ 3.16".
std::string rootText(const Rational& square);

/// √square in one piece: "5", "√10", or rounded.
Shown showRoot(const Rational& square);

/// v / |v| for v other than zero: "(4/5, 3/5)", or rounded.
Shown showUnit(const ExactVec2& v);

/// An angle from vector_math.h: "45°" or "π/4" when exact, else "36.9°" or "0.64 rad". It is
/// never rounded onto a quarter turn or up to 360°, while more digits can tell them apart.
Shown showAngle(Angle angle, AngleUnit unit);

/// A computed angle, to one decimal of a degree or two of a radian, with no claim to be exact.
std::string roughAngleText(Angle angle, AngleUnit unit);

/// "(3, −4)", with every digit.
std::string coordinatesText(Vec2 p);
std::string cellText(Cell cell);
std::string wholeText(std::int64_t value);

/// "anticlockwise" or "clockwise" as seen on the page, for a turn of this sign.
std::string_view turnWord(int sign, YAxis yAxis);

/// "left" or "right" as seen on the page, for an `orientation` of this sign.
std::string_view sideWord(int sign, YAxis yAxis);

} // namespace chalkline
