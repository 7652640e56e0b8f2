#include "core/session/tools/wall_tool.h"

#include "core/geometry/simplify.h"
#include "core/scene/challenge.h"
#include "core/session/editing.h"
#include "core/text/words.h"

#include <algorithm>
#include <utility>

namespace chalkline {

Anchor WallTool::landingAt(const Pointer& pointer) const {
    return anchored(pointer, Anchor::On::Point,
                    isBusy() ? std::optional(m_points.back().at) : std::nullopt);
}

Edit WallTool::editThrough(const std::vector<Anchor>& joints) const {
    const Editing editing(document());
    if (std::any_of(joints.begin(), joints.end(), std::mem_fn(&Anchor::isAttached)))
        if (auto edit = editing.building(joints.size() == 2 ? "segment" : "chain", joints))
            return std::move(*edit);
    std::vector<Vec2> points;
    points.reserve(joints.size());
    for (const Anchor& joint : joints)
        points.push_back(joint.at);
    return editing.adding(wallThrough(std::move(points)));
}

/// Previews the wall with one more point. False if a level's rules do not allow it.
bool WallTool::showUpTo(const Anchor& end) {
    std::vector<Anchor> points = m_points;
    if (end.at != points.back().at)
        points.push_back(end);
    if (points.size() < 2) {
        document().cancelPreview();
        return true;
    }
    Edit edit = editThrough(points);
    return document().preview(std::move(edit.scene), edit.selection);
}

bool WallTool::isBudgetSpent() const {
    const Goal* goal = lockedGoalOf(document().scene());
    return goal && playersWallsIn(document().scene()).pieces >= goal->walls;
}

void WallTool::press(const Pointer& pointer) {
    if (m_points.empty()) {
        m_points = {landingAt(pointer)};
        m_firstPress = pointer.at;
        return;
    }
    const Anchor joint = landingAt(pointer);
    if (joint.at == m_points.back().at)
        return confirm();
    if (!showUpTo(joint))
        return;
    m_points.push_back(joint);
    if (joint.at == m_points.front().at || isBudgetSpent())
        confirm();
}

void WallTool::move(const Pointer& pointer) {
    m_landing = landingAt(pointer);
    if (isBusy())
        showUpTo(*m_landing);
}

void WallTool::release(const Pointer& pointer) {
    const auto firstPress = std::exchange(m_firstPress, std::nullopt);
    if (!firstPress || pointer.pixelsFrom(*firstPress) < dragThresholdPixels)
        return;
    move(pointer);
    reset();
    document().commitPreview(Editing::addDescription(Kind::Segment));
}

// The first click of the two may have finished the wall already.
void WallTool::doubleClick(const Pointer& pointer) {
    if (isBusy())
        press(pointer);
}

void WallTool::confirm() {
    if (m_points.size() < 2)
        return cancel();
    Edit edit = editThrough(m_points);
    reset();
    document().commit(std::move(edit));
}

void WallTool::stepBack() {
    if (m_points.size() == 1)
        return cancel();
    m_points.pop_back();
    showUpTo(m_landing.value_or(m_points.back()));
}

void WallTool::reset() {
    m_points.clear();
    m_firstPress.reset();
    m_landing.reset();
}

std::string WallTool::hint() const {
    if (!isBusy())
        return tr("Drag to draw a wall, or click each joint of a chain. For curves, press D. Esc "
                  "goes back to Select.");
    if (m_firstPress)
        return tr("Release at the far end. Hold Shift for 5° steps, or Ctrl for no snapping.");
    return tr("Click the next joint. To finish, double-click or press Enter.");
}

void FreehandTool::press(const Pointer& pointer) {
    m_stroke = {snapped({pointer.at, pointer.pixel, false, true}).position};
}

void FreehandTool::move(const Pointer& pointer) {
    constexpr double strayingPixels = 1.5;
    if (!isBusy() || pointer.pixelsFrom(m_stroke.back()) < dragThresholdPixels)
        return;
    m_stroke.push_back(snapped({pointer.at, pointer.pixel, false, true}).position);
    Edit edit = Editing(document())
                    .adding(wallThrough(simplified(m_stroke, strayingPixels * pointer.pixel)));
    document().preview(std::move(edit.scene), edit.selection);
}

void FreehandTool::release(const Pointer& pointer) {
    if (!isBusy())
        return;
    move(pointer);
    reset();
    document().commitPreview(Editing::addDescription(Kind::Chain));
}

std::string FreehandTool::hint() const {
    return isBusy() ? tr("Release to finish the terrain. Esc cancels.")
                    : tr("Drag to draw terrain by hand. Esc goes back to Select.");
}

} // namespace chalkline
