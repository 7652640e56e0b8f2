#pragma once

#include "core/drawing/math.h"
#include "core/scene/formula.h"
#include "core/teaching/notation.h"

/// Exact values as they would stand on the board, with the decimal beside them.
namespace chalkline {

struct Written {
    Math math;              ///< The exact form if that is short enough to write, else a decimal.
    bool isRounded = false; ///< Of `math`.
    Math besides;           ///< Another form, with its sign in front: " ≈ 3.61". Often empty.
    bool isBesidesRounded = false;

    /// "√13" or "≈ 3.61".
    Math alone() const;
    /// "√13 ≈ 3.61".
    Math inFull() const { return mathOf("{0}{1}", {alone(), besides}); }
    /// " = √13 ≈ 3.61", to follow a name or some working.
    Math related() const { return mathOf(isRounded ? " ≈ {0}{1}" : " = {0}{1}", {math, besides}); }
    /// In brackets unless it is a plain positive number, to be squared or to follow an operator.
    Math operand() const;

    Shown shown() const { return {plainText(math), isRounded}; }
};

/// How to write a value that is both a short decimal and a short fraction.
enum class Prefer { Decimals, Fractions };

Written write(const Real& value, const Notation& notation, Prefer prefer = Prefer::Decimals);
Written write(const RealVec2& v, const Notation& notation, Prefer prefer = Prefer::Decimals);

/// "45° = π/4" or "36.9°".
Written write(Angle angle, const Notation& notation);

/// "053.1°".
Written writeBearing(Angle bearing, Notation notation);
/// Clockwise from the top of the page.
Angle bearingOf(Angle direction, YAxis yAxis);

/// A direction, in the range that the notation asks for.
Written writeDirection(Angle direction, const Notation& notation);

/// "undefined" if it is.
Written write(const Quantity& quantity, const Notation& notation);

/// Two parts as the notation joins them: as a column, with i and j, or else as a pair.
Math componentsOf(Math x, Math y, const Notation& notation);

/// In the usual notation, for sentences and labels.
Shown showExact(const Real& value, Prefer prefer = Prefer::Decimals);
Shown showExact(const RealVec2& v, Prefer prefer = Prefer::Decimals);

/// The same in a chosen notation. A solution works on components, so no vector is in polar form.
struct Speller {
    explicit Speller(const Notation& chosen = {});

    template <class Value>
    Shown operator()(const Value& value, Prefer prefer = Prefer::Decimals) const {
        return write(value, notation, prefer).shown();
    }
    Shown angle(Angle value) const { return showAngleIn(value, notation); }

    Notation notation;
};

} // namespace chalkline
