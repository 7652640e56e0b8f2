#include "app/canvas/canvas.h"

#include <QTouchEvent>

namespace chalkline {

// One finger works the tool. Two pan and zoom, and nothing more is drawn until all have lifted.
void Canvas::touch(const QTouchEvent& event) {
    const auto pagePoint = [](QPointF p) { return Vec2{p.x(), p.y()}; };
    const QList<QEventPoint>& fingers = event.points();
    if (event.type() == QEvent::TouchBegin) {
        finishTyping();
        setFocus();
        m_isPinching = false;
        m_lastSpan.reset();
    }
    if (fingers.size() > 1 || event.type() == QEvent::TouchCancel) {
        m_tool->cancel();
        m_isPinching = true;
    }
    if (fingers.isEmpty())
        return showTool();

    const Segment span{pagePoint(fingers.first().position()), pagePoint(fingers.last().position())};
    if (m_isPinching || m_toolId == ToolId::Pan) {
        const bool isSteady =
            !(event.touchPointStates() & (QEventPoint::Pressed | QEventPoint::Released));
        if (const auto last = std::exchange(m_lastSpan, span);
            last && isSteady && (last->from == last->to) == (span.from == span.to)) {
            const Vec2 middle = lerp(span.from, span.to, 0.5);
            Camera camera = m_camera;
            camera.pan(middle - lerp(last->from, last->to, 0.5));
            if (span.from != span.to)
                camera.zoom(length(span.to - span.from) / length(last->to - last->from), middle);
            setCamera(camera);
        }
        return;
    }
    const Pointer pointer{
        .at = m_camera.toScene(span.from), .pixel = m_camera.pixel(), .isFinger = true};
    if (event.type() == QEvent::TouchBegin)
        m_tool->press(pointer);
    else if (event.type() == QEvent::TouchEnd)
        m_tool->release(pointer);
    else
        m_tool->move(pointer);
    showTool();
}

} // namespace chalkline
