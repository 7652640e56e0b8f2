#pragma once

#include "core/session/input.h"
#include "core/session/view.h"

#include <Qt>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QTouchEvent;

/// Qt's events as a session takes them, and its cursor as Qt does.
namespace chalkline {

PointerEvent pointerEventOf(const QMouseEvent& event);
TouchEvent touchEventOf(const QTouchEvent& event);
/// None for a key that a session has no name for.
std::optional<KeyEvent> keyEventOf(const QKeyEvent& event);

Qt::CursorShape shapeOf(Cursor cursor);

} // namespace chalkline
