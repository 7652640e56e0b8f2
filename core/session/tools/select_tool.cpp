#include "core/session/tools/select_tool.h"

#include "core/drawing/note_layout.h"
#include "core/geometry/clipping.h"
#include "core/numbers/sentence.h"
#include "core/scene/challenge.h"
#include "core/scene/edits.h"
#include "core/session/editing.h"
#include "core/text/words.h"

#include "core/formula/expression.h"
#include "core/formula/scene_formulas.h"
#include <unordered_set>
#include <utility>

namespace chalkline {

namespace {

bool extendsSelection(const Pointer& pointer) {
    return pointer.shift || pointer.control;
}

/// The point that lands on the grid when a whole shape is dragged: for a polygon, the vertex
/// nearest to the hand.
Vec2 anchorOf(const Shape& shape, Vec2 hand) {
    Vec2 anchor = positionOf(shape, {});
    if (kindOf(shape) == Kind::Polygon) {
        forEachHandle(shape, [&](Part, Vec2 at) {
            if (dot(at - hand, at - hand) < dot(anchor - hand, anchor - hand))
                anchor = at;
        });
    }
    return anchor;
}

/// Whether dragging it moves nothing.
bool isTiedDown(const Object& object, const Scene& scene) {
    const Formula* definition = object.definition();
    return definition && (definition->worked.hasOwnStart || !arrowOf(object.shape)) &&
           !slidesOnPath(object, scene) && cornersToDrag(object, scene).empty();
}

/// An arrow attaches where it is put. One in plain numbers that hangs from nothing is free.
void putDown(Scene& scene, ObjectId id, bool attaches) {
    if (const ObjectPtr object = scene.find(id); const auto* free = object->as<Vector>()) {
        const auto isUnderTail = [&](const ObjectPtr& other) {
            return !other->hidden && other->as<Point>() && other->as<Point>()->at == free->tail;
        };
        const auto point =
            std::find_if(scene.objects().begin(), scene.objects().end(), isUnderTail);
        if (attaches && point != scene.objects().end())
            scene.setShape(id, hangingVector(free->components, (*point)->name));
        return;
    }
    if (attaches)
        attachWhereItLies(scene, id);
    const ObjectPtr object = scene.find(id);
    if (isHangingVector(*object) && object->definition()->attachedTo.empty())
        scene.setShape(id,
                       Vector{object->definition()->tail, object->definition()->worked.components});
}

} // namespace

Selection SelectTool::selectionFor(const Pick& pick) const {
    const bool isVertex = pick.part.role == Part::Role::Vertex;
    return {{pick.id}, isVertex ? std::optional(pick.part.index) : std::nullopt};
}

void SelectTool::press(const Pointer& pointer) {
    m_grab = Grab{pointer, pointer.at, host().pickAt(pointer), document().selection()};
    if (extendsSelection(pointer))
        return;
    const std::optional<Pick>& pick = m_grab->pick;
    const bool isInGroup =
        pick && m_grab->before.ids.size() > 1 && m_grab->before.contains(pick->id);
    if (!isInGroup)
        document().select(pick ? selectionFor(*pick) : Selection{});

    // A ball that is on its way is moved by itself, and its start stays as it is.
    BallPlay& balls = document().balls();
    const ObjectPtr object = pick ? balls.shown(document().scene().find(pick->id)) : nullptr;
    if (object && object->as<Ball>() && balls.hasStarted() && !lockedGoalOf(document().scene())) {
        m_grab->runningBall = *object->as<Ball>();
        if (balls.isPlaying())
            balls.hold(object->id, *m_grab->runningBall);
    }
}

void SelectTool::move(const Pointer& pointer) {
    if (!m_grab) {
        m_hover = host().pickAt(pointer);
        return;
    }
    m_grab->now = pointer.at;
    if (m_grab->drag == Drag::NotYet && pointer.pixelsFrom(m_grab->start.at) >= dragThresholdPixels)
        beginDrag();
    if (m_grab->drag == Drag::Handle)
        dragHandle(pointer);
    else if (m_grab->drag == Drag::Objects)
        dragObjects(pointer);
    else if (m_grab->drag == Drag::Band)
        dragBand();
    else if (m_grab->drag == Drag::RunningBall)
        dragRunningBall(pointer);
    else if (m_grab->drag == Drag::NoteWidth)
        dragNoteWidth(pointer);
    else if (m_grab->drag == Drag::Pin)
        dragPin(pointer);
}

void SelectTool::beginDrag() {
    Grab& grab = *m_grab;
    if (grab.runningBall) {
        grab.drag = Drag::RunningBall;
        grab.anchor = positionOf(*grab.runningBall, grab.pick->part);
        return;
    }
    const ObjectPtr object = grab.pick ? document().committed().find(grab.pick->id) : nullptr;
    const bool isInFill =
        object && object->kind() == Kind::Polygon && grab.pick->part.role == Part::Role::Body;
    if (!object || (isInFill && grab.start.shift)) {
        grab.drag = Drag::Band;
        return;
    }
    if (!document().selection().contains(object->id))
        document().select(selectionFor(*grab.pick));
    // In a group, a point stands for the whole group; other handles still move by themselves.
    const bool isGroup = document().selection().ids.size() > 1;
    const Part part = grab.pick->part;
    const bool movesWhole = !canMoveAlone(*object, part, document().committed()) ||
                            (isGroup && object->kind() == Kind::Point);
    if (part.role == Part::Role::Pin) {
        grab.drag = Drag::Pin;
    } else if (part.isHandle() && object->kind() == Kind::Text) {
        grab.drag = Drag::NoteWidth;
    } else if (part.isHandle() && !movesWhole) {
        grab.drag = Drag::Handle;
        grab.anchor = positionOf(object->shape, part);
    } else {
        beginMovingObjects(*object);
    }
}

void SelectTool::beginMovingObjects(const Object& held) {
    const Scene& scene = document().committed();
    Grab& grab = *m_grab;
    grab.drag = Drag::Objects;
    grab.moving = withCorners(document().selection().ids, scene);
    grab.following = {grab.moving.begin(), grab.moving.end()};
    for (const ObjectPtr& dependent : dependentsOf(scene, grab.moving))
        grab.following.insert(dependent->id);
    const std::vector<ObjectId> corners = cornersToDrag(held, scene);
    grab.anchor =
        anchorOf(corners.empty() ? held.shape : scene.find(corners.front())->shape, grab.start.at);
    if (grab.moving.size() == 1 && isTiedDown(held, scene))
        document().notice(hoverHint(held));
}

void SelectTool::dragPin(const Pointer& pointer) {
    Scene scene = document().committed();
    Object object = *scene.find(m_grab->pick->id);
    const Vec2 place = object.style.pinnedAt.value() + (pointer.at - m_grab->start.at);
    object.style.pinnedAt = snapped({place, pointer.pixel, false, true}).position;
    scene.replace(std::move(object));
    document().preview(std::move(scene));
}

void SelectTool::dragHandle(Pointer pointer) {
    const Pick held = *m_grab->pick;
    Scene scene = document().committed();
    const ObjectPtr object = scene.find(held.id);
    pointer.at = m_grab->anchor + (pointer.at - m_grab->start.at);
    const Snap target =
        snapped(pointer, pivotOf(object->shape, held.part), [&](ObjectId id, Part part) {
            // A formula's ends may follow this very handle, so they are nothing to aim at.
            return Pick{id, part} == held || scene.find(id)->definition();
        });
    m_grab->isOnPoint = target.target == SnapTarget::Point;
    const Vec2 place =
        object->derivedBy ? pointer.at : target.position; // A path has its own stops.
    if (place != m_grab->anchor)
        moveHandle(scene, held.id, held.part, place, {pointer.pixel, !pointer.control});
    document().preview(std::move(scene));
}

void SelectTool::dragObjects(Pointer pointer) {
    const std::vector<ObjectId>& ids = m_grab->moving;
    pointer.at = m_grab->anchor + (pointer.at - m_grab->start.at);
    const std::optional<Vec2> pivot = pointer.shift ? std::optional(m_grab->anchor) : std::nullopt;
    const Snap target =
        snapped(pointer, pivot, [&](ObjectId id, Part) { return m_grab->following.contains(id); });

    Scene scene = document().committed();
    moveTogether(scene, ids, m_grab->anchor, target.position);
    if (ids.size() == 1 && target.position != m_grab->anchor &&
        arrowOf(scene.find(ids[0])->shape) && !isTiedDown(*scene.find(ids[0]), scene))
        putDown(scene, ids[0], target.target == SnapTarget::Point && !pointer.alt);
    document().preview(std::move(scene));
}

void SelectTool::dragRunningBall(Pointer pointer) {
    const Pick held = *m_grab->pick;
    const Ball& ball = *m_grab->runningBall;
    pointer.at = m_grab->anchor + (pointer.at - m_grab->start.at);
    const Vec2 target =
        snapped(pointer, pivotOf(ball, held.part), [](ObjectId, Part) { return true; }).position;
    document().balls().hold(held.id, std::get<Ball>(withHandleAt(ball, held.part, target)));
}

void SelectTool::dragNoteWidth(const Pointer& pointer) {
    Scene scene = document().committed();
    Text note = *scene.find(m_grab->pick->id)->as<Text>();
    const Sheet sheet = host().sheet();
    note.wrapWidth = wrapWidthFor(noteMark(note), sheet.camera.toPage(pointer.at), sheet);
    scene.setShape(m_grab->pick->id, std::move(note));
    document().preview(std::move(scene));
}

void SelectTool::dragBand() {
    Selection selection{extendsSelection(m_grab->start) ? m_grab->before.ids
                                                        : std::vector<ObjectId>{}};
    const std::unordered_set<ObjectId> already(selection.ids.begin(), selection.ids.end());
    for (const ObjectId id :
         objectsWithin(document().committed(), Box::around(m_grab->start.at, m_grab->now)))
        if (!already.contains(id))
            selection.ids.push_back(id);
    document().select(std::move(selection));
}

void SelectTool::release(const Pointer& pointer) {
    if (!m_grab)
        return;
    move(pointer);
    const Grab grab = *std::exchange(m_grab, std::nullopt);
    document().balls().letGo();
    if (grab.drag == Drag::NotYet)
        click(grab);
    else if (grab.drag != Drag::Band)
        document().commitPreview(grab.drag == Drag::NoteWidth ? tr("Change width") : tr("Move"));
    m_hover = host().pickAt(pointer);
}

void SelectTool::click(const Grab& grab) {
    if (!grab.pick)
        return;
    if (!extendsSelection(grab.start))
        return document().select(selectionFor(*grab.pick));
    Selection selection{grab.before.ids};
    if (std::erase(selection.ids, grab.pick->id) == 0)
        selection.ids.push_back(grab.pick->id);
    document().select(std::move(selection));
}

void SelectTool::doubleClick(const Pointer& pointer) {
    const auto pick = host().pickAt(pointer);
    const ObjectPtr object = pick ? document().committed().find(pick->id) : nullptr;
    if (object && object->kind() == Kind::Text)
        return host().editText(object->as<Text>()->at, object->id);
    if (object && !object->definition() && pick->part.role == Part::Role::Edge) {
        // Snapping must not put the new vertex on top of an old one.
        Vec2 at = snapped(pointer).position;
        const Ring& ring = object->as<Polygon>()->rings[pick->part.index.ring];
        if (std::find(ring.begin(), ring.end(), at) != ring.end())
            at = snapped({pointer.at, pointer.pixel, false, true}).position;
        return Editing(document()).insertVertex(object->id, pick->part.index, at);
    }
    press(pointer);
}

void SelectTool::reset() {
    document().balls().letGo();
    m_grab.reset();
    m_hover.reset();
}

std::string SelectTool::hint() const {
    if (m_grab && m_grab->drag == Drag::Band)
        return tr("Release to select what lies wholly in the box.");
    if (m_grab && m_grab->drag == Drag::NoteWidth)
        return tr("Release to keep this width. Esc cancels.");
    if (m_grab && m_grab->drag != Drag::NotYet)
        return tr("Hold Shift for whole lengths and 5°, or Ctrl for no snapping. Esc cancels.");
    const ObjectPtr object = m_hover ? document().scene().find(m_hover->id) : nullptr;
    if (!object)
        return tr("Drag any point, vertex or arrow. Scroll to zoom, and drag with the right button "
                  "to pan.");
    const std::string name = labelText(object->name);
    if (m_hover->part.role == Part::Role::Pin)
        return sentence(tr("Drag to move the value of {0}."), name);
    if (document().lesson().isGiven(*object))
        return sentence(tr("The page gives {0}, so it stays as it is."), name);
    if (object->definition())
        return hoverHint(*object);
    if (m_hover->part.role == Part::Role::Vertex)
        return sentence(tr("Drag this vertex of {0}, or click it and press Delete to remove it."),
                        name);
    if (m_hover->part.role == Part::Role::Edge)
        return sentence(tr("Drag to move {0}, or double-click to insert a vertex."), name);
    if (object->kind() == Kind::Ball)
        return sentence(
            tr("Drag {0} to place it, or the tip of its arrow to aim it. Space runs it."), name);
    if (object->kind() == Kind::Text)
        return m_hover->part.isHandle() ? tr("Drag to set the width that this text wraps at.")
                                        : tr("Drag to move this text, or double-click to edit it.");
    if (object->kind() == Kind::Cloud && m_hover->part.isHandle())
        return sentence(tr("Drag to move this point of {0}."), name);
    if (m_hover->part.isHandle() && object->kind() != Kind::Point && object->kind() != Kind::Goal)
        return sentence(tr("Drag this end of {0}. Drag its middle to move all of it."), name);
    return sentence(tr("Drag to move {0}. Shift-click adds it to the selection."), name);
}

/// For an object with a definition.
std::string SelectTool::hoverHint(const Object& object) const {
    const Scene& scene = document().scene();
    const std::string name = briefName(object);
    if (slidesOnPath(object, scene))
        return sentence(tr("Drag {0} along its path. Hold Ctrl for no snapping."), name);
    if (isTiedDown(object, scene))
        return sentence(
            tr("{0} is {1}. To move it, drag what it follows, or set it free in the Edit menu."),
            name, labelText(object.definition()->expression, 40));
    if (!cornersToDrag(object, scene).empty())
        return sentence(tr("Drag to move {0} with its points."), name);
    if (isHangingVector(object))
        return sentence(tr("Drag the tip of {0} to change it, or its middle to take it off."),
                        name);
    return sentence(
        tr("{0} follows its formula. Drag it anywhere, or onto a tip to attach it there."), name);
}

Figure SelectTool::overlay() const {
    Figure figure;
    if (m_grab && m_grab->drag == Drag::Band) {
        const auto box = std::make_shared<Polygon>(
            Polygon{{cornersOf(Box::around(m_grab->start.at, m_grab->now))}});
        figure.add(mark::Region{box, FillRule::NonZero, Ink::Blue, 0.08,
                                Stroke{Ink::Blue, Weight::Hairline}});
        return figure;
    }
    const std::optional<Pick>& lit = m_grab ? m_grab->pick : m_hover;
    const ObjectPtr object =
        lit ? document().balls().shown(document().scene().find(lit->id)) : nullptr;
    if (object && lit->part.isHandle() && object->kind() != Kind::Text)
        figure.add(mark::Dot{positionOf(object->shape, lit->part), inkOfObject(*object),
                             mark::Dot::Look::Halo, m_grab && m_grab->isOnPoint ? 16.0 : 12.0});
    return figure;
}

Cursor SelectTool::cursor() const {
    if (m_grab)
        return m_grab->pick && m_grab->drag != Drag::Band ? Cursor::ClosedHand : Cursor::Arrow;
    if (!m_hover)
        return Cursor::Arrow;
    return m_hover->part.isHandle() ? Cursor::Pointing : Cursor::Move;
}

} // namespace chalkline
