#include "core/session/tools/arrow_tool.h"

#include "core/scene/edits.h"
#include "core/session/editing.h"
#include "core/text/words.h"

#include <utility>

namespace chalkline {

void ArrowTool::press(const Pointer& pointer) {
    if (m_start)
        return;
    m_start = snapped(pointer).position;
    m_firstPress = pointer.at;
}

void ArrowTool::move(const Pointer& pointer) {
    m_landing = snapped(pointer, m_start);
    if (!m_start)
        return;
    const Vec2 end = m_landing->position;
    if (end == *m_start)
        return document().cancelPreview();
    Edit edit =
        Editing(document())
            .adding(m_kind == Kind::Vector ? Shape(Vector{*m_start, cleanDifference(end, *m_start)})
                                           : Shape(Ray{*m_start, end}));
    m_description = edit.description;
    document().preview(std::move(edit.scene), edit.selection);
}

void ArrowTool::release(const Pointer& pointer) {
    if (!m_start)
        return;
    const auto firstPress = std::exchange(m_firstPress, std::nullopt);
    if (firstPress && pointer.pixelsFrom(*firstPress) < dragThresholdPixels)
        return; // A click: the next one ends the arrow.
    move(pointer);
    m_start.reset();
    document().commitPreview(m_description);
}

void ArrowTool::reset() {
    m_start.reset();
    m_firstPress.reset();
    m_landing.reset();
}

std::string ArrowTool::hint() const {
    if (!m_start)
        return m_kind == Kind::Vector
                   ? tr("Drag from tail to tip to draw a vector. Esc goes back to Select.")
                   : tr("Drag from start to end to draw a ray. Esc goes back to Select.");
    return m_firstPress
               ? tr("Release at the far end. Hold Shift for whole lengths and 5°. Esc cancels.")
               : tr("Click at the far end. Hold Shift for whole lengths and 5°. Esc cancels.");
}

} // namespace chalkline
