#include "app/canvas/events.h"

#include <QKeyEvent>

namespace chalkline {
namespace {

Modifiers modifiersOf(const QInputEvent& event) {
    return {event.modifiers().testFlag(Qt::ShiftModifier),
            event.modifiers().testFlag(Qt::ControlModifier),
            event.modifiers().testFlag(Qt::AltModifier)};
}

} // namespace

PointerEvent pointerEventOf(const QMouseEvent& event) {
    using Type = PointerEvent::Type;
    using Button = PointerEvent::Button;
    const Type type = event.type() == QEvent::MouseButtonPress      ? Type::Press
                      : event.type() == QEvent::MouseButtonDblClick ? Type::DoubleClick
                      : event.type() == QEvent::MouseButtonRelease  ? Type::Release
                                                                    : Type::Move;
    const Button button = event.button() == Qt::LeftButton    ? Button::Left
                          : event.button() == Qt::RightButton ? Button::Right
                                                              : Button::Other;
    return {type, {event.position().x(), event.position().y()}, button, modifiersOf(event)};
}

TouchEvent touchEventOf(const QTouchEvent& event) {
    using Type = TouchEvent::Type;
    const bool isSteady =
        !(event.touchPointStates() & (QEventPoint::Pressed | QEventPoint::Released));
    TouchEvent touch{event.type() == QEvent::TouchBegin    ? Type::Begin
                     : event.type() == QEvent::TouchEnd    ? Type::End
                     : event.type() == QEvent::TouchCancel ? Type::Cancel
                     : isSteady                            ? Type::Move
                                                           : Type::FingersChanged};
    for (const QEventPoint& finger : event.points())
        touch.fingers.push_back({finger.position().x(), finger.position().y()});
    return touch;
}

std::optional<KeyEvent> keyEventOf(const QKeyEvent& event) {
    using Key = KeyEvent::Key;
    static const std::map<int, Key> keys{
        {Qt::Key_Escape, Key::Escape}, {Qt::Key_Return, Key::Enter},
        {Qt::Key_Enter, Key::Enter},   {Qt::Key_Backspace, Key::Backspace},
        {Qt::Key_Delete, Key::Delete}, {Qt::Key_Insert, Key::Insert},
        {Qt::Key_Left, Key::Left},     {Qt::Key_Right, Key::Right},
        {Qt::Key_Up, Key::Up},         {Qt::Key_Down, Key::Down}};
    const bool isUndo = event.matches(QKeySequence::Undo);
    if (!isUndo && !keys.contains(event.key()))
        return std::nullopt;
    return KeyEvent{isUndo ? Key::Undo : keys.at(event.key()), modifiersOf(event),
                    event.isAutoRepeat()};
}

Qt::CursorShape shapeOf(Cursor cursor) {
    constexpr std::array shapes{Qt::ArrowCursor,     Qt::CrossCursor,        Qt::IBeamCursor,
                                Qt::SizeAllCursor,   Qt::PointingHandCursor, Qt::OpenHandCursor,
                                Qt::ClosedHandCursor};
    return shapes.at(static_cast<std::size_t>(cursor));
}

} // namespace chalkline
