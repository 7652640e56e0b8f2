#include "core/session/keyboard_input.h"

#include "core/numbers/decimal.h"
#include "core/numbers/sentence.h"
#include "core/scene/edits.h"
#include "core/session/editing.h"
#include "core/session/session.h"
#include "core/text/words.h"

#include <utility>

namespace chalkline {
namespace {

/// On the page, where y is down.
std::optional<Vec2> arrowDirection(KeyEvent::Key key) {
    switch (key) {
    case KeyEvent::Key::Left:
        return Vec2{-1, 0};
    case KeyEvent::Key::Right:
        return Vec2{1, 0};
    case KeyEvent::Key::Up:
        return Vec2{0, -1};
    case KeyEvent::Key::Down:
        return Vec2{0, 1};
    default:
        return std::nullopt;
    }
}

bool takesBack(const KeyEvent& event) {
    return event.key == KeyEvent::Key::Backspace || event.key == KeyEvent::Key::Delete ||
           event.key == KeyEvent::Key::Undo;
}

} // namespace

std::vector<Pick> KeyboardInput::handles(std::size_t most) const {
    const Scene& scene = m_document.scene();
    std::vector<Pick> all;
    for (const ObjectPtr& object : scene.objects())
        if (!object->hidden && all.size() < most && !m_document.practice().exercise() &&
            !m_document.lesson().isGiven(*object))
            forEachHandle(*object, [&](Part part, Vec2) {
                if (all.size() < most && canMoveAlone(*object, part, scene))
                    all.push_back({object->id, part});
            });
    return all;
}

std::string KeyboardInput::nameOf(const Pick& handle) const {
    const Object& object = *m_document.scene().find(handle.id);
    const Part::Role role = handle.part.role;
    const bool isArrow = arrowOf(object.shape).has_value();
    const char* pattern =
        object.kind() == Kind::Point || object.kind() == Kind::Goal ? tr("{0} at {1}")
        : role == Part::Role::Start
            ? (isArrow ? tr("Tail of {0} at {1}") : tr("Start of {0} at {1}"))
        : role == Part::Role::End ? (isArrow ? tr("Tip of {0} at {1}") : tr("End of {0} at {1}"))
                                  : tr("Vertex {2} of {0} at {1}");
    return sentence(pattern, object.name, coordinatesText(positionOf(object.shape, handle.part)),
                    groupedText(handle.part.index.vertex + 1));
}

// In the middle of a gesture, Undo and Delete act on the gesture and not on the scene.
bool KeyboardInput::claims(const KeyEvent& event) const {
    return (m_session.tool().isBusy() && takesBack(event)) || takesArrow(event);
}

/// Left and Right belong to the steps or the pages, while there are any, unless Shift is held.
bool KeyboardInput::takesArrow(const KeyEvent& event) const {
    const auto direction = arrowDirection(event.key);
    if (!direction || event.modifiers.control)
        return direction.has_value();
    if (m_crosshair || focusedHandle())
        return true;
    if (m_session.tool().isBusy() || (!hasCrosshairTool() && m_document.selection().ids.empty()))
        return false;
    const bool isClicker = m_document.playback().isRunning() || m_document.presentation().isOn();
    return direction->x == 0 || !isClicker || event.modifiers.shift;
}

void KeyboardInput::letGo() {
    m_crosshair.reset();
    m_handle.reset();
}

bool KeyboardInput::hasCrosshairTool() const {
    return m_session.toolId() != ToolId::Select && m_session.toolId() != ToolId::Pan &&
           m_session.toolId() != ToolId::Freehand && m_session.toolId() != ToolId::Pen;
}

std::optional<Pick> KeyboardInput::focusedHandle() const {
    if (!m_handle || m_document.selection().ids != std::vector{m_handle->id})
        return std::nullopt;
    const ObjectPtr object = m_document.scene().find(m_handle->id);
    bool isThere = false;
    forEachHandle(*object, [&](Part part, Vec2) { isThere = isThere || part == m_handle->part; });
    return isThere && canMoveAlone(*object, m_handle->part, m_document.scene()) ? m_handle
                                                                                : std::nullopt;
}

std::optional<Vec2> KeyboardInput::position() const {
    const auto handle = focusedHandle();
    return handle
               ? std::optional(positionOf(m_document.scene().find(handle->id)->shape, handle->part))
               : m_crosshair;
}

bool KeyboardInput::take(const KeyEvent& event) {
    const bool isEnter = event.key == KeyEvent::Key::Enter;
    const bool hasShift = event.modifiers.shift;
    if (event.key == KeyEvent::Key::Escape)
        escape();
    else if (isEnter && m_crosshair && !hasShift)
        clickAtCrosshair();
    else if (m_session.tool().isBusy() && isEnter)
        m_session.tool().confirm();
    else if (isEnter && m_document.practice().exercise())
        m_document.practice().check();
    else if (m_session.tool().isBusy() && takesBack(event))
        m_session.tool().stepBack();
    else if (takesArrow(event))
        followArrow(event);
    else if (event.key == KeyEvent::Key::Insert)
        insertAfterHandle();
    else
        return false;
    return true;
}

/// Backs out one level: the gesture, the tool, presenting, the run, and then the selection.
void KeyboardInput::escape() {
    if (m_session.tool().isBusy())
        m_session.tool().cancel();
    else if (focusedHandle() || m_crosshair || m_session.toolId() != m_session.restingTool())
        m_session.setTool(m_session.restingTool());
    else if (m_document.presentation().isOn())
        m_document.presentation().setOn(false);
    else if (m_document.playback().isRunning())
        m_document.playback().stop();
    else
        m_document.select({});
}

void KeyboardInput::followArrow(const KeyEvent& event) {
    constexpr double freeStepPixels = 10;
    constexpr double panPixels = 60;
    const Vec2 direction = *arrowDirection(event.key);
    if (event.modifiers.control)
        return m_session.viewport().pan(direction * -panPixels);
    const Camera camera = m_session.viewport().camera();
    const std::optional<double> grid =
        m_session.toolId() == ToolId::Answering ? 1 : m_document.options().snap.gridStep;
    const double step =
        grid ? usableStep(*grid, camera.pixel()) : powerOfTenBelow(freeStepPixels * camera.pixel());
    const Vec2 offset = camera.flipped(direction) * step;

    if (hasCrosshairTool()) {
        const Vec2 middle{nearestMultiple(camera.centre.x, step),
                          nearestMultiple(camera.centre.y, step)};
        m_crosshair = m_crosshair                      ? cleanSum(*m_crosshair, offset)
                      : camera.view().contains(Vec2{}) ? Vec2{}
                                                       : middle;
        m_session.tool().move({*m_crosshair, camera.pixel()});
    } else if (const auto handle = focusedHandle()) {
        Scene scene = m_document.committed();
        moveHandle(scene, handle->id, handle->part, cleanSum(*position(), offset),
                   {camera.pixel()});
        m_document.commit({tr("Nudge"), std::move(scene), std::nullopt, event.isRepeat});
    } else {
        Editing(m_document).nudge(offset, event.isRepeat);
    }
    keepInView();
}

void KeyboardInput::keepInView() {
    const auto at = position();
    Camera camera = m_session.viewport().camera();
    if (!at || camera.page().grown(-8).contains(camera.toPage(*at)))
        return;
    camera.centre = *at;
    m_session.viewport().setCamera(camera);
}

void KeyboardInput::clickAtCrosshair() {
    const Pointer pointer{*m_crosshair, m_session.viewport().camera().pixel()};
    if (m_session.tool().isBusy() && std::exchange(m_lastClick, pointer.at) == pointer.at)
        m_session.tool().doubleClick(pointer);
    else
        m_session.tool().press(pointer);
    m_lastClick = pointer.at;
    m_session.tool().release(pointer);
}

void KeyboardInput::focusNextHandle(int step) {
    const std::vector<Pick> handles = this->handles();
    if (handles.empty())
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
    m_session.setTool(ToolId::Select);
    focusHandle(
        handles[static_cast<std::size_t>((index + std::ssize(handles)) % std::ssize(handles))]);
}

void KeyboardInput::focusHandle(const Pick& handle) {
    m_handle = handle;
    m_document.select(
        {{handle.id},
         handle.part.role == Part::Role::Vertex ? std::optional(handle.part.index) : std::nullopt});
    keepInView();
}

void KeyboardInput::insertAfterHandle() {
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

} // namespace chalkline
