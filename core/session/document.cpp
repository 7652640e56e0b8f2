#include "core/session/document.h"

#include "core/formula/scene_formulas.h"
#include "core/numbers/sentence.h"
#include "core/scene/challenge.h"
#include "core/scene/validation.h"
#include "core/text/words.h"

#include <map>
#include <utility>

namespace chalkline {

namespace {

/// Drops whatever the scene does not have.
Selection within(Selection selection, const Scene& scene) {
    std::erase_if(selection.ids, [&](ObjectId id) { return !scene.find(id); });
    if (selection.vertex) {
        const ObjectPtr only = selection.ids.size() == 1 ? scene.find(selection.ids[0]) : nullptr;
        const Polygon* polygon = only && !only->definition() ? only->as<Polygon>() : nullptr;
        if (!polygon || !polygon->has(*selection.vertex))
            selection.vertex.reset();
    }
    return selection;
}

} // namespace

Document::Document() {
    changed.listen([this](Changes changes) {
        if ((changes & (Change::Scene | Change::Motion | Change::Playback)) &&
            m_lesson.followTask())
            announceClassroom();
    });
    m_playback.moved.listen([this] {
        if (m_playback.isRunning())
            m_practice.noteSolutionSeen();
        changed(Change::Playback);
    });
    m_playback.eased.listen([this] { changed(Change::Easing); });
    m_sliders.moved.listen([this] { announce(Change::Scene); });
    m_balls.moved.listen([this] { changed(Change::Motion); });
}

void Document::silence() {
    changed.clear();
    notice.clear();
    done.clear();
    made.clear();
    for (Signal<>* signal : {&typed, &aboutToPresent, &presented, &m_history.cleanChanged})
        signal->clear();
}

bool Document::isAnimating() const {
    return m_playback.isMoving() || m_balls.isPlaying() || m_sliders.isAnimating();
}

void Document::tick() {
    m_sliders.tick();
    m_balls.tick();
    m_playback.tick();
}

void Document::setTyping(std::optional<Scene> scene) {
    m_typing = scene == m_scene ? std::nullopt : std::move(scene);
    typed();
}

void Document::replace(Scene scene) {
    m_practice.stop();
    m_lesson.leavePage();
    stage(std::move(scene), {});
    announceClassroom();
}

/// Its formulas are worked out first, since moving a point may move a wall.
std::optional<Error> Document::holdToRules(Scene& scene) const {
    scene.settings.view = m_scene.settings.view;
    evaluateChanges(scene, m_scene);
    if (m_practice.exercise() && scene != m_scene)
        return Error{{}, tr("the picture of a question cannot be changed")};
    if (auto error = m_lesson.checkEdit(m_scene, scene))
        return error;
    return applyRules(m_scene, scene);
}

void Document::stage(Scene scene, const Framing& framing) {
    m_framing = framing;
    m_presentation.startAfresh();
    m_scene = std::move(scene);
    evaluateFormulas(m_scene);
    m_sliders.clear();
    m_traces.clear();
    m_balls.clear();
    m_selection = {};
    m_preview.reset();
    m_touched.clear();
    m_history.clear();
    m_playback.resetForNewScene();
    announce(Change::Scene | Change::History | Change::Replaced | Change::Selection);
}

bool Document::preview(Scene scene, std::optional<Selection> selection) {
    auto error = checkGeometry(scene);
    if (!error)
        error = holdToRules(scene);
    if (error) {
        refuse(*error);
        return false;
    }
    if (m_preview && m_preview->scene == scene)
        return true;
    Selection shown = within(std::move(selection).value_or(m_selection), scene);
    const bool reselects = shown != this->selection();
    m_preview = State{std::move(scene), std::move(shown)};
    announce(reselects ? Change::Scene | Change::Selection : Change::Scene);
    return true;
}

void Document::cancelPreview() {
    if (!m_preview)
        return;
    m_preview.reset();
    announce(Change::Scene | Change::Selection);
}

void Document::commitPreview(const std::string& description) {
    if (m_preview)
        commit({description, m_preview->scene, m_preview->selection});
}

std::optional<Error> Document::commit(Edit edit) {
    auto error = checkScene(edit.scene);
    if (!error)
        error = holdToRules(edit.scene);
    if (error || edit.scene == m_scene) {
        cancelPreview();
        if (error)
            refuse(*error);
        return error;
    }
    Selection after = within(edit.selection.value_or(m_selection), edit.scene);
    const State next{std::move(edit.scene), std::move(after)};
    m_balls.forgetUndoneDrags();
    m_history.push({edit.description, {m_scene, m_selection}, next}, edit.continuesLast);
    restore(next);
    return std::nullopt;
}

void Document::undoEdit() {
    if (m_history.lastDone())
        restore(m_history.undo());
}

void Document::redoEdit() {
    if (m_history.lastUndone())
        restore(m_history.redo());
}

void Document::restore(const State& state) {
    m_sliders.releaseChanged(m_scene, state.scene);
    const SpaceView view = m_scene.settings.view;
    m_scene = state.scene;
    m_scene.settings.view = view;
    m_selection = state.selection;
    m_preview.reset();
    rememberTouched();
    announce(Change::Scene | Change::History | Change::Selection);
}

void Document::select(Selection selection) {
    selection = within(std::move(selection), m_scene);
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    if (m_preview)
        m_preview->selection = within(m_selection, m_preview->scene);
    rememberTouched();
    announce(Change::Selection);
}

std::vector<ObjectPtr> Document::selectedObjects() const {
    std::vector<ObjectId> ids = selection().ids;
    std::sort(ids.begin(), ids.end());
    std::vector<ObjectPtr> objects;
    objects.reserve(ids.size());
    for (const ObjectId id : ids)
        objects.push_back(scene().find(id));
    return objects;
}

void Document::rememberTouched() {
    constexpr int mostOfEachKind = 4;
    m_touched.insert(m_touched.end(), m_selection.ids.begin(), m_selection.ids.end());
    std::vector<ObjectId> kept;
    std::map<std::pair<Kind, bool>, int> counts;
    for (auto id = m_touched.rbegin(); id != m_touched.rend(); ++id) {
        const ObjectPtr object = m_scene.find(*id);
        if (object && std::find(kept.begin(), kept.end(), *id) == kept.end() &&
            ++counts[{roleOf(object->shape), hasWorking(*object)}] <= mostOfEachKind)
            kept.insert(kept.begin(), *id);
    }
    m_touched = std::move(kept);
}

void Document::setTouched(std::vector<ObjectId> ids) {
    m_touched = std::move(ids);
    announce(Change::Selection);
}

void Document::setOptions(const ViewOptions& options) {
    m_preferences = m_pageLook ? withLook(options, lookOf(m_preferences, *m_pageLook)) : options;
    setPageLook(m_pageLook ? std::optional(lookOf(options, *m_pageLook)) : std::nullopt);
}

void Document::setPageLook(const std::optional<PageLook>& look) {
    m_pageLook = look;
    const ViewOptions options = look ? withLook(m_preferences, *look) : m_preferences;
    if (options.notation.punctuation != m_options.notation.punctuation)
        usePunctuation(options.notation.punctuation);
    if (std::exchange(m_options, options) != options)
        announce(Change::Options);
}

void Document::setView(const Box& view, bool isChosen) {
    m_isViewChosen = isChosen;
    if (view == m_view)
        return;
    m_view = view;
    announce(Change::View);
}

void Document::setSpaceView(const SpaceView& view) {
    if (view == m_scene.settings.view)
        return;
    for (Scene* each : {&m_scene, m_preview ? &m_preview->scene : nullptr,
                        m_inMotion ? &*m_inMotion : nullptr, m_typing ? &*m_typing : nullptr})
        if (each)
            each->settings.view = view;
    announce(formOf(m_playback.question()).roles.empty() ? Change::Turn
                                                         : Change::Turn | Change::Playback);
}

void Document::clearTraces() {
    m_traces.clear();
    changed(Change::Motion);
}

void Document::refuse(const Error& error) {
    notice(asSentence(error));
}

Notation Document::notation() const {
    Notation notation = m_options.notation;
    notation.yAxis = scene().settings.yAxis;
    return notation;
}

void Document::announce(Changes changes) {
    if (changes & Change::Scene) {
        m_inMotion = m_sliders.isIdle() ? std::nullopt : std::optional(atRest());
        if (m_inMotion) {
            m_sliders.applyTo(*m_inMotion);
            evaluateChanges(*m_inMotion, atRest());
        }
        m_traces.follow(scene());
    }
    if (changes & (Change::Scene | Change::Selection)) {
        m_focus = focusOn(scene(), selection().ids, m_touched);
        m_balls.follow();
    }
    m_playback.follow();
    changed(changes);
}

std::string asSentence(const Error& error) {
    const std::string text = capitalised(error.cause);
    return text.ends_with('?') ? text : text + '.';
}

} // namespace chalkline
