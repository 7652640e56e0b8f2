#include "app/canvas/canvas.h"
#include "app/canvas/inline_note.h"
#include "core/numbers/decimal.h"
#include "core/session/editing.h"

#include <QContextMenuEvent>

namespace chalkline {

namespace {

Vec2 pagePointOf(const QSinglePointEvent& event) {
    return {event.position().x(), event.position().y()};
}

/// With no more digits than a pixel is worth.
std::string positionText(Vec2 p, double pixel) {
    const double step = powerOfTenBelow(std::min(pixel, 0.1));
    const Vec2 shown{nearestMultiple(p.x, step), nearestMultiple(p.y, step)};
    return Shown{coordinatesText(shown), shown != p}.alone();
}

} // namespace

Pointer Canvas::pointerOf(const QSinglePointEvent& event) const {
    return {m_camera.toScene(pagePointOf(event)), m_camera.pixel(),
            event.modifiers().testFlag(Qt::ShiftModifier),
            event.modifiers().testFlag(Qt::ControlModifier)};
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        m_showsFocus = event->type() == QEvent::FocusIn &&
                       (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        viewport()->update();
    }
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(claims(*static_cast<QKeyEvent*>(event)));
        return event->isAccepted();
    }
    return QGraphicsView::event(event);
}

bool Canvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            zoomAt(1 + gesture.value(), gesture);
        return true;
    }
    if (const auto* fingers = dynamic_cast<QTouchEvent*>(event);
        fingers && fingers->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        touch(*fingers);
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave && !m_tool->isBusy()) {
        m_pointerAt.reset();
        m_tool->cancel();
        showTool();
        emit pointerMoved({});
    }
    return QGraphicsView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    m_crosshair.reset();
    m_handle.reset();
    finishTyping();
    if (event->button() != Qt::LeftButton || m_toolId == ToolId::Pan)
        m_pan = Pan{event->button(), pagePointOf(*event), pagePointOf(*event)};
    else if (event->type() == QEvent::MouseButtonDblClick)
        m_tool->doubleClick(pointerOf(*event));
    else
        m_tool->press(pointerOf(*event));
    showTool();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 at = pagePointOf(*event);
    if (m_pan) {
        m_pan->hasMoved = m_pan->hasMoved || length(at - m_pan->start) >= dragThresholdPixels;
        if (m_pan->hasMoved) {
            Camera camera = m_camera;
            camera.pan(at - std::exchange(m_pan->last, at));
            setCamera(camera);
        }
        return;
    }
    const Pointer pointer = pointerOf(*event);
    m_pointerAt = pointer.at;
    m_crosshair.reset();
    m_tool->move(pointer);
    showTool();
    emit pointerMoved(
        QString::fromStdString(positionText(m_tool->snapped(pointer).position, pointer.pixel)));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_pan && m_pan->button == event->button()) {
        const bool wasClick = !std::exchange(m_pan, std::nullopt)->hasMoved;
        if (wasClick && event->button() == Qt::RightButton)
            requestMenu(*event);
    } else if (event->button() == Qt::LeftButton) {
        m_tool->release(pointerOf(*event));
    }
    showTool();
}

void Canvas::requestMenu(const QMouseEvent& event) {
    if (m_tool->isBusy())
        return m_tool->cancel();
    const Pointer pointer = pointerOf(event);
    const std::optional<Pick> under = pickAt(pointer);
    if (!under)
        m_document.select({});
    else if (under->part.role == Part::Role::Vertex)
        m_document.select({{under->id}, under->part.index});
    else if (!m_document.selection().contains(under->id) || m_document.selection().vertex)
        m_document.select(Selection::of(under->id));
    const Vec2 at = m_tool->snapped(pointer).position;
    emit menuRequested(event.globalPosition().toPoint(), under, at);
}

// The right button also pans, so its menu waits for the release.
void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard)
        emit menuRequested(event->globalPos(), std::nullopt, {});
}

void Canvas::zoomAt(double factor, const QSinglePointEvent& event) {
    Camera camera = m_camera;
    camera.zoom(factor, pagePointOf(event));
    setCamera(camera);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.2;
    constexpr double anglePerNotch = 120;
    const bool isTwoFingerScroll = event->deviceType() == QInputDevice::DeviceType::TouchPad &&
                                   event->phase() != Qt::NoScrollPhase &&
                                   !event->modifiers().testFlag(Qt::ControlModifier);
    if (!isTwoFingerScroll)
        return zoomAt(std::pow(zoomPerNotch, event->angleDelta().y() / anglePerNotch), *event);
    Camera camera = m_camera;
    camera.pan({static_cast<double>(event->pixelDelta().x()),
                static_cast<double>(event->pixelDelta().y())});
    setCamera(camera);
}

} // namespace chalkline
