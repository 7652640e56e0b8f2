#include "core/session/tools/point_tool.h"

#include "core/session/editing.h"
#include "core/text/words.h"

namespace chalkline {

void PointTool::press(const Pointer& pointer) {
    const Scene& scene = document().committed();
    const auto pick = host().pickAt(pointer);
    if (pick && document().scene().find(pick->id)->kind() == Kind::Point && scene.find(pick->id)) {
        document().select(Selection::of(pick->id));
        m_draft = Edit{tr("Move"), scene, Selection::of(pick->id)};
        m_restingAt = pointer.at;
    } else {
        m_draft = Editing(document()).adding(Point{});
    }
    move(pointer);
}

void PointTool::move(const Pointer& pointer) {
    if (!m_draft) {
        m_landing = snapped(pointer);
        return;
    }
    m_landing.reset();
    if (m_restingAt && pointer.pixelsFrom(*m_restingAt) < dragThresholdPixels)
        return;
    m_restingAt.reset();
    const ObjectId held = m_draft->selection->ids.front();
    const auto isHeld = [held](ObjectId id, Part) { return id == held; };
    m_draft->scene.setShape(held, Point{snapped(pointer, std::nullopt, isHeld).position});
    document().preview(m_draft->scene, m_draft->selection);
}

void PointTool::release(const Pointer& pointer) {
    if (!m_draft)
        return;
    move(pointer);
    const std::string description = m_draft->description;
    reset();
    document().commitPreview(description);
}

void PointTool::reset() {
    m_draft.reset();
    m_restingAt.reset();
    m_landing.reset();
}

std::string PointTool::hint() const {
    return m_draft
               ? tr("Release to put the point down. Esc cancels.")
               : tr("Click to place a point, or drag one that is there. Esc goes back to Select.");
}

} // namespace chalkline
