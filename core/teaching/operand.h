#pragma once

#include "core/scene/object.h"
#include "core/teaching/math_notation.h"

namespace chalkline {

/// A vector object, or a formula that is one, as a calculation or a construction uses it.
struct Operand {
    Operand() = default;
    explicit Operand(const Object& object);

    std::string name;
    Ink ink = Ink::Black;
    Vec2 tail;
    Vec2 components;
    RealVec2 value;
    bool hasArrow = false; ///< Over its symbol.

    Vec2 tip() const { return Vector{tail, components}.tip(); }
    std::string text() const { return showExact(value).alone(); }
    Math symbol() const { return Math::name(name, ink, hasArrow); }
    /// With its symbol as the notation has the names of vectors.
    Operand namedIn(const Notation& notation) const {
        Operand named = *this;
        named.hasArrow = notation.vectorNames == VectorNames::Arrow;
        return named;
    }
};

} // namespace chalkline
