#pragma once

#include "core/geometry/vec2.h"

#include <vector>

/// What a host tells a session. Places are in pixels from the top left corner of the canvas.
namespace chalkline {

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
};

struct PointerEvent {
    /// A double click comes in place of the second press.
    enum class Type { Press, DoubleClick, Move, Release, Leave };
    enum class Button { Left, Right, Other };

    Type type = Type::Move;
    Vec2 at;
    Button button = Button::Left;
    Modifiers modifiers;
};

struct TouchEvent {
    /// Begin is for the first finger down, and End for the last one up.
    enum class Type { Begin, Move, FingersChanged, End, Cancel };

    Type type = Type::Move;
    std::vector<Vec2> fingers;
};

struct KeyEvent {
    /// Undo is whatever keys the system has for it.
    enum class Key { Escape, Enter, Backspace, Delete, Insert, Left, Right, Up, Down, Undo };

    Key key = Key::Escape;
    Modifiers modifiers;
    bool isRepeat = false;
};

} // namespace chalkline
