#include "app/canvas/canvas.h"
#include "core/numbers/decimal.h"
#include "core/scene/edits.h"
#include "core/session/editing.h"
#include "core/teaching/object_text.h"

#include <QAccessible>
#include <QKeyEvent>

// With a drawing tool the arrows move a crosshair, and Enter clicks. With Select, N goes from
// handle to handle, and the arrows move the one that it is on.
namespace chalkline {
namespace {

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

bool takesBack(const QKeyEvent& event) {
    return event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete ||
           event.matches(QKeySequence::Undo);
}

std::vector<Pick> handlesIn(const Scene& scene) {
    std::vector<Pick> handles;
    for (const ObjectPtr& object : scene.objects())
        if (!object->hidden && !object->definition())
            forEachHandle(object->shape, [&](Part part, Vec2) {
                handles.push_back({object->id, part});
            });
    return handles;
}

} // namespace

// In the middle of a gesture, Undo and Delete act on the gesture and not on the scene.
bool Canvas::claims(const QKeyEvent& event) const {
    return (m_tool->isBusy() && takesBack(event)) || takesArrow(event);
}

/// Left and Right belong to the steps or the pages, while there are any, unless Shift is held.
bool Canvas::takesArrow(const QKeyEvent& event) const {
    const auto direction = arrowDirection(event.key());
    if (!direction || event.modifiers().testFlag(Qt::ControlModifier))
        return direction.has_value();
    if (m_crosshair || focusedHandle())
        return true;
    if (m_tool->isBusy() || (!hasCrosshairTool() && m_document.selection().ids.empty()))
        return false;
    const bool isClicker = m_document.playback().isRunning() || m_document.presentation().isOn();
    return direction->x == 0 || !isClicker || event.modifiers().testFlag(Qt::ShiftModifier);
}

bool Canvas::hasCrosshairTool() const {
    return m_toolId != ToolId::Select && m_toolId != ToolId::Pan && m_toolId != ToolId::Freehand &&
           m_toolId != ToolId::Pen;
}

std::optional<Pick> Canvas::focusedHandle() const {
    if (!m_handle || m_document.selection().ids != std::vector{m_handle->id})
        return std::nullopt;
    bool isThere = false;
    forEachHandle(m_document.scene().find(m_handle->id)->shape,
                  [&](Part part, Vec2) { isThere = isThere || part == m_handle->part; });
    return isThere ? m_handle : std::nullopt;
}

std::optional<Vec2> Canvas::keyboardPosition() const {
    const auto handle = focusedHandle();
    return handle
               ? std::optional(positionOf(m_document.scene().find(handle->id)->shape, handle->part))
               : m_crosshair;
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->key() == Qt::Key_Escape)
        escape();
    else if (isEnter && m_crosshair && !hasShift)
        clickAtCrosshair();
    else if (m_tool->isBusy() && isEnter)
        m_tool->confirm();
    else if (isEnter && m_document.practice().exercise())
        m_document.practice().check();
    else if (m_tool->isBusy() && takesBack(*event))
        m_tool->stepBack();
    else if (takesArrow(*event))
        followArrow(*event);
    else if (event->key() == Qt::Key_Insert)
        insertAfterHandle();
    else
        event->ignore();
    showTool();
    if (event->isAccepted())
        speak();
}

/// Backs out one level: the gesture, the tool, presenting, the run, and then the selection.
void Canvas::escape() {
    if (m_tool->isBusy())
        m_tool->cancel();
    else if (focusedHandle() || m_crosshair || m_toolId != restingTool())
        setTool(restingTool());
    else if (m_document.presentation().isOn())
        m_document.presentation().setOn(false);
    else if (m_document.playback().isRunning())
        m_document.playback().stop();
    else
        m_document.select({});
}

void Canvas::followArrow(const QKeyEvent& event) {
    constexpr double freeStepPixels = 10;
    constexpr double panPixels = 60;
    const Vec2 direction = *arrowDirection(event.key());
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        Camera camera = m_camera;
        camera.pan(direction * -panPixels);
        return setCamera(camera);
    }
    const std::optional<double> grid =
        m_toolId == ToolId::Answering ? 1 : m_document.options().snap.gridStep;
    const double step = grid ? usableStep(*grid, m_camera.pixel())
                             : powerOfTenBelow(freeStepPixels * m_camera.pixel());
    const Vec2 offset = m_camera.flipped(direction) * step;

    if (hasCrosshairTool()) {
        const Vec2 middle{nearestMultiple(m_camera.centre.x, step),
                          nearestMultiple(m_camera.centre.y, step)};
        m_crosshair = m_crosshair                        ? cleanSum(*m_crosshair, offset)
                      : m_camera.view().contains(Vec2{}) ? Vec2{}
                                                         : middle;
        m_tool->move({*m_crosshair, m_camera.pixel()});
    } else if (const auto handle = focusedHandle()) {
        Scene scene = m_document.committed();
        scene.setShape(handle->id, withHandleAt(scene.find(handle->id)->shape, handle->part,
                                                cleanSum(*keyboardPosition(), offset)));
        m_document.commit(
            {tr("Nudge").toStdString(), std::move(scene), std::nullopt, event.isAutoRepeat()});
    } else {
        Editing(m_document).nudge(offset, event.isAutoRepeat());
    }
    keepKeyboardInView();
}

void Canvas::keepKeyboardInView() {
    const auto at = keyboardPosition();
    if (!at || m_camera.page().grown(-8).contains(m_camera.toPage(*at)))
        return;
    Camera camera = m_camera;
    camera.centre = *at;
    setCamera(camera);
}

void Canvas::clickAtCrosshair() {
    const Pointer pointer{*m_crosshair, m_camera.pixel()};
    if (m_tool->isBusy() && std::exchange(m_lastKeyClick, pointer.at) == pointer.at)
        m_tool->doubleClick(pointer);
    else
        m_tool->press(pointer);
    m_lastKeyClick = pointer.at;
    m_tool->release(pointer);
}

void Canvas::focusNextHandle(int step) {
    const std::vector<Pick> handles = handlesIn(m_document.scene());
    if (handles.empty() || m_document.practice().exercise())
        return;
    const std::vector<ObjectId>& selected = m_document.selection().ids;
    auto index =
        std::find(handles.begin(), handles.end(), focusedHandle()) - handles.begin() + step;
    if (!focusedHandle())
        index = std::find_if(handles.begin(), handles.end(),
                             [&](const Pick& pick) {
                                 return selected.empty() || pick.id == selected.back();
                             }) -
                handles.begin();
    setTool(ToolId::Select);
    focusHandle(
        handles[static_cast<std::size_t>((index + std::ssize(handles)) % std::ssize(handles))]);
}

void Canvas::focusHandle(const Pick& handle) {
    m_handle = handle;
    m_document.select(
        {{handle.id},
         handle.part.role == Part::Role::Vertex ? std::optional(handle.part.index) : std::nullopt});
    keepKeyboardInView();
    showTool();
    speak();
}

void Canvas::insertAfterHandle() {
    const auto handle = focusedHandle();
    if (!handle || handle->part.role != Part::Role::Vertex)
        return;
    const VertexIndex index = handle->part.index;
    const Ring ring = m_document.scene().find(handle->id)->as<Polygon>()->rings[index.ring];
    Editing(m_document)
        .insertVertex(handle->id, index,
                      cleanSum(ring[index.vertex], ring[(index.vertex + 1) % ring.size()]) / 2);
    focusHandle({handle->id, {Part::Role::Vertex, {index.ring, index.vertex + 1}}});
}

/// Tells a screen reader where the keyboard is, and what is selected.
void Canvas::speak() {
    QStringList parts;
    if (const auto at = keyboardPosition())
        parts.append(tr("At %1.").arg(QString::fromStdString(coordinatesText(*at))));
    if (const auto& ids = m_document.selection().ids; !ids.empty())
        parts.append(QString::fromStdString(spokenText(*m_document.scene().find(ids.back()))));
    setAccessibleDescription(parts.join(' '));
}

} // namespace chalkline
