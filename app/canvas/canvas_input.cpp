#include "app/canvas/canvas.h"
#include "app/canvas/inline_note.h"
#include "app/document/editing.h"
#include "core/numbers/decimal.h"

#include <QContextMenuEvent>

namespace chalkline {

namespace {

Vec2 pagePointOf(const QSinglePointEvent& event) {
    return {event.position().x(), event.position().y()};
}

/// On the page, where y is down.
std::optional<Vec2> arrowDirection(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Vec2{-1, 0};
    case Qt::Key_Right:
        return Vec2{1, 0};
    case Qt::Key_Up:
        return Vec2{0, -1};
    case Qt::Key_Down:
        return Vec2{0, 1};
    default:
        return std::nullopt;
    }
}

/// With no more digits than a pixel is worth.
std::string positionText(Vec2 p, double pixel) {
    const double step = powerOfTenBelow(std::min(pixel, 0.1));
    const Vec2 shown{nearestMultiple(p.x, step), nearestMultiple(p.y, step)};
    return Shown{coordinatesText(shown), shown != p}.alone();
}

bool takesBack(const QKeyEvent& event) {
    return event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete ||
           event.matches(QKeySequence::Undo);
}

} // namespace

Pointer Canvas::pointerOf(const QSinglePointEvent& event) const {
    return {m_camera.toScene(pagePointOf(event)), m_camera.pixel(),
            event.modifiers().testFlag(Qt::ShiftModifier),
            event.modifiers().testFlag(Qt::ControlModifier)};
}

bool Canvas::event(QEvent* event) {
    // In the middle of a gesture, Undo and Delete act on the gesture and not on the scene.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        event->setAccepted((m_tool->isBusy() && takesBack(key)) || isNudge(key));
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
    if (event->type() == QEvent::Leave && !m_tool->isBusy()) {
        m_tool->cancel();
        showTool();
        emit pointerMoved({});
    }
    return QGraphicsView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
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

void Canvas::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        escape();
    else if (m_tool->isBusy() && isEnter)
        m_tool->confirm();
    else if (m_tool->isBusy() && takesBack(*event))
        m_tool->stepBack();
    else if (isNudge(*event))
        nudge(*event);
    else
        event->ignore();
    showTool();
}

/// Backs out one level: the gesture, then the tool, then the run, then the selection.
void Canvas::escape() {
    if (m_tool->isBusy())
        m_tool->cancel();
    else if (m_toolId != ToolId::Select)
        setTool(ToolId::Select);
    else if (m_document.playback().isRunning())
        m_document.playback().stop();
    else
        m_document.select({});
}

/// During a run, Left and Right belong to the stepper unless Shift is held.
bool Canvas::isNudge(const QKeyEvent& event) const {
    const auto direction = arrowDirection(event.key());
    if (!direction || m_tool->isBusy() || m_document.selection().ids.empty())
        return false;
    return direction->x == 0 || !m_document.playback().isRunning() ||
           event.modifiers().testFlag(Qt::ShiftModifier);
}

void Canvas::nudge(const QKeyEvent& event) {
    constexpr double freeStepPixels = 10;
    const auto direction = arrowDirection(event.key());
    const std::optional<double> grid = m_document.options().snap.gridStep;
    const double step = grid ? usableStep(*grid, m_camera.pixel())
                             : powerOfTenBelow(freeStepPixels * m_camera.pixel());
    Editing(m_document).nudge(m_camera.flipped(*direction) * step, event.isAutoRepeat());
}

} // namespace chalkline
