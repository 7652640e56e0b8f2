#include "core/session/tools/disc_tool.h"

#include "core/numbers/decimal.h"
#include "core/scene/challenge.h"
#include "core/scene/edits.h"
#include "core/session/editing.h"
#include "core/text/words.h"

namespace chalkline {

Edit DiscTool::editFor(Vec2 reach) const {
    if (m_kind == Kind::Ball)
        return Editing(document()).adding(Ball{*m_centre, reach});

    const ObjectPtr old = goalOf(document().committed());
    Goal goal = old ? *old->as<Goal>() : Goal{};
    goal.at = *m_centre;
    if (!reach.isZero())
        goal.radius = nearestMultiple(length(reach), powerOfTenBelow(length(reach) / 10));
    if (!old)
        return Editing(document()).adding(std::move(goal));
    Edit edit{{}, document().committed(), Selection::of(old->id)};
    edit.scene.setShape(old->id, std::move(goal));
    return edit;
}

void DiscTool::press(const Pointer& pointer) {
    m_centre = snapped(pointer).position;
    m_pressedAt = pointer.at;
    move(pointer);
}

void DiscTool::move(const Pointer& pointer) {
    m_landing = snapped(pointer, m_centre);
    if (!m_centre)
        return;
    const bool isDrag = pointer.pixelsFrom(m_pressedAt) >= dragThresholdPixels;
    Edit edit = editFor(isDrag ? cleanDifference(m_landing->position, *m_centre) : Vec2{});
    document().preview(std::move(edit.scene), edit.selection);
}

void DiscTool::release(const Pointer& pointer) {
    if (!m_centre)
        return;
    move(pointer);
    reset();
    document().commitPreview(Editing::addDescription(m_kind));
}

void DiscTool::reset() {
    m_centre.reset();
    m_landing.reset();
}

std::string DiscTool::hint() const {
    if (m_kind == Kind::Goal)
        return tr("Click to place the goal, or drag to size it too. Esc goes back to Select.");
    return isBusy() ? tr("The arrow ends where the ball would be in a second. Esc cancels.")
                    : tr("Press to place a ball, and drag to aim it. Space runs it. Esc goes back "
                         "to Select.");
}

} // namespace chalkline
