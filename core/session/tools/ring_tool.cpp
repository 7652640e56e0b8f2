#include "core/session/tools/ring_tool.h"

#include "core/algorithms/coverage.h"
#include "core/scene/edits.h"
#include "core/session/editing.h"
#include "core/text/words.h"

#include <utility>

namespace chalkline {

namespace {

/// The visible polygons that cover p, the selected ones and those in front first.
std::vector<ObjectPtr> polygonsAt(const Document& document, Vec2 p) {
    std::vector<ObjectPtr> found;
    for (const ObjectPtr& object : document.committed().objects())
        if (const auto* polygon = object->as<Polygon>();
            polygon && !object->hidden && !object->definition() && covers(*polygon, p))
            found.insert(found.begin(), object);
    std::stable_partition(found.begin(), found.end(), [&](const ObjectPtr& object) {
        return document.selection().contains(object->id);
    });
    return found;
}

} // namespace

Anchor RingTool::landingAt(const Pointer& pointer) const {
    constexpr double closingReachPixels = 10;
    if (m_ring.size() >= 3 && pointer.pixelsFrom(m_ring.front()) <= closingReachPixels)
        return {m_ring.front(), Anchor::On::Point};
    const auto pivot = m_ring.empty() ? std::nullopt : std::optional(m_ring.back());
    if (m_role == RingRole::Hole)
        return {snapped(pointer, pivot).position};
    return anchored(pointer, Anchor::On::Midpoint, pivot);
}

void RingTool::press(const Pointer& pointer) {
    m_landing = landingAt(pointer);
    const Vec2 at = m_landing->at;
    if (m_ring.size() >= 3 && at == m_ring.front())
        return confirm();
    if (m_role == RingRole::Hole && m_ring.empty() && polygonsAt(document(), at).empty()) {
        document().notice(tr("Start a hole inside the painted part of a polygon."));
        return;
    }
    if (m_ring.empty() || (at != m_ring.back() && at != m_ring.front())) {
        m_ring.push_back(at);
        m_anchors.push_back(*m_landing);
    }
}

void RingTool::move(const Pointer& pointer) {
    m_landing = landingAt(pointer);
}

// The first click of the two has placed the last vertex, or has already closed the ring.
void RingTool::doubleClick(const Pointer& pointer) {
    if (m_ring.empty())
        return;
    if (m_ring.size() >= 3 && landingAt(pointer).at == m_ring.back())
        confirm();
    else
        press(pointer);
}

void RingTool::confirm() {
    if (m_ring.size() < 3) {
        document().notice(tr("An outline needs at least three vertices."));
    } else if (m_role == RingRole::Hole) {
        cutHole();
    } else {
        const Editing editing(document());
        const bool follows =
            std::any_of(m_anchors.begin(), m_anchors.end(), std::mem_fn(&Anchor::isAttached));
        Edit edit = (follows ? editing.building("polygon", m_anchors) : std::nullopt)
                        .value_or(editing.adding(Polygon{{oriented(m_ring, RingRole::Outer)}}));
        reset();
        document().commit(std::move(edit));
    }
}

void RingTool::cutHole() {
    std::optional<Error> refusal;
    for (const ObjectPtr& object : polygonsAt(document(), m_ring.front())) {
        auto pierced = withHole(*object->as<Polygon>(), m_ring);
        if (!pierced) {
            refusal = pierced.error();
            continue;
        }
        reset();
        Scene scene = document().committed();
        scene.setShape(object->id, std::move(*pierced));
        document().commit({tr("Cut hole"), std::move(scene), Selection::of(object->id)});
        return;
    }
    if (refusal)
        document().refuse(*refusal);
}

void RingTool::stepBack() {
    m_ring.pop_back();
    m_anchors.pop_back();
}

void RingTool::reset() {
    m_ring.clear();
    m_anchors.clear();
    m_landing.reset();
}

std::string RingTool::hint() const {
    if (m_ring.empty())
        return m_role == RingRole::Hole
                   ? tr("Click the first vertex of a hole, inside a polygon. Esc goes back to "
                        "Select.")
                   : tr("Click the first vertex of a polygon. Esc goes back to Select.");
    if (m_ring.size() < 3)
        return tr("Click the next vertex. Backspace takes one back, and Esc cancels.");
    return tr(
        "Click the next vertex. To finish, click the first one, double-click or press Enter.");
}

Figure RingTool::overlay() const {
    const Ink ink = m_role == RingRole::Hole ? Ink::Black : Ink::Green;
    Ring draft = m_ring;
    if (m_landing && !draft.empty())
        draft.push_back(m_landing->at);
    Figure figure;
    if (draft.size() >= 3) {
        figure.add(mark::Region{std::make_shared<Polygon>(Polygon{{draft}}), FillRule::EvenOdd,
                                m_role == RingRole::Hole ? Ink::Paper : ink,
                                m_role == RingRole::Hole ? 0.7 : 0.1});
        figure.add(mark::Line{{draft.back(), draft.front()}, {ink, Weight::Thin, Dash::Dashed}});
    }
    figure.add(mark::Line{draft, {ink}});
    for (const Vec2 vertex : m_ring)
        figure.add(mark::Dot{vertex, ink, mark::Dot::Look::Hollow, 5});
    figure.append(landingMark(m_landing));
    return figure;
}

} // namespace chalkline
