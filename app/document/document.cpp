#include "app/document/document.h"

#include "core/formula/scene_formulas.h"
#include "core/scene/challenge.h"
#include "core/scene/validation.h"

#include <map>

namespace chalkline {

namespace {

/// Drops whatever the scene does not have.
Selection within(Selection selection, const Scene& scene) {
    std::erase_if(selection.ids, [&](ObjectId id) { return !scene.find(id); });
    if (selection.vertex) {
        const Polygon* polygon =
            selection.ids.size() == 1 ? scene.find(selection.ids[0])->as<Polygon>() : nullptr;
        if (!polygon || !polygon->has(*selection.vertex))
            selection.vertex.reset();
    }
    return selection;
}

} // namespace

/// Holds the exact scenes before and after, which share every object that did not change.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const Edit& edit, State before, State after)
        : QUndoCommand(edit.description), m_document(document), m_before(std::move(before)),
          m_after(std::move(after)), m_continuesLast(edit.continuesLast) {}

    void undo() override { m_document.restore(m_before); }
    void redo() override { m_document.restore(m_after); }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Step*>(command);
        if (!next.m_continuesLast || next.text() != text())
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    Document& m_document;
    State m_before;
    State m_after;
    bool m_continuesLast;
};

Document::Document(QObject* parent) : QObject(parent) {
    connect(&m_playback, &Playback::moved, this, [this] {
        if (m_playback.isRunning())
            m_practice.forfeitScore();
        emit changed(Change::Playback);
    });
    connect(&m_sliders, &SliderMotion::moved, this, [this] { announce(Change::Scene); });
    connect(this, &Document::changed, this, [this](Changes changes) {
        if ((changes & (Change::Scene | Change::Motion | Change::Playback)) &&
            m_lesson.noticesTaskDone())
            announceClassroom();
    });
    connect(&m_balls, &BallPlay::moved, this, [this] { emit changed(Change::Motion); });
    connect(&m_playback, &Playback::eased, this, [this] { emit changed(Change::Easing); });
}

void Document::setTyping(std::optional<Scene> scene) {
    m_typing = scene == m_scene ? std::nullopt : std::move(scene);
    emit typed();
}

void Document::replace(Scene scene) {
    m_practice.stop();
    m_lesson.leavePage();
    stage(std::move(scene), {});
    announceClassroom();
}

std::optional<Error> Document::holdToRules(Scene& scene) const {
    if (m_practice.exercise() && scene != m_scene)
        return Error{{}, "the question cannot be changed; choose Finish to stop practising"};
    return applyRules(m_scene, scene);
}

void Document::stage(Scene scene, const Box& field) {
    m_field = field;
    m_presentation.startAfresh();
    m_scene = std::move(scene);
    evaluateFormulas(m_scene);
    m_sliders.clear();
    m_balls.clear();
    m_selection = {};
    m_preview.reset();
    m_touched.clear();
    m_history.clear();
    m_playback.reset();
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
    evaluateFormulas(scene);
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

void Document::commitPreview(const QString& description) {
    if (m_preview)
        commit({description, m_preview->scene, m_preview->selection});
}

std::optional<Error> Document::commit(Edit edit) {
    auto error = checkScene(edit.scene);
    if (!error)
        error = holdToRules(edit.scene);
    if (!error)
        evaluateFormulas(edit.scene);
    if (error || edit.scene == m_scene) {
        cancelPreview();
        if (error)
            refuse(*error);
        return error;
    }
    Selection after = within(edit.selection.value_or(m_selection), edit.scene);
    State next{std::move(edit.scene), std::move(after)};
    m_balls.forgetUndoneDrags();
    m_history.push(new Step(*this, edit, {m_scene, m_selection}, std::move(next)));
    return std::nullopt;
}

void Document::restore(const State& state) {
    m_sliders.releaseChanged(m_scene, state.scene);
    m_scene = state.scene;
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
    std::map<Kind, int> counts;
    for (auto id = m_touched.rbegin(); id != m_touched.rend(); ++id) {
        const ObjectPtr object = m_scene.find(*id);
        if (object && std::find(kept.begin(), kept.end(), *id) == kept.end() &&
            ++counts[roleOf(object->shape)] <= mostOfEachKind)
            kept.insert(kept.begin(), *id);
    }
    m_touched = std::move(kept);
}

void Document::setOptions(const ViewOptions& options) {
    if (options == m_options)
        return;
    m_options = options;
    announce(Change::Options);
}

void Document::setView(const Box& view) {
    if (view == m_view)
        return;
    m_view = view;
    announce(Change::View);
}

void Document::refuse(const Error& error) {
    emit notice(asSentence(error));
}

Notation Document::notation() const {
    return {m_options.angleUnit, scene().settings.yAxis, m_options.vectorForm, m_options.decimals,
            m_options.hasSignedDirections};
}

void Document::announce(Changes changes) {
    if (changes & Change::Scene) {
        m_inMotion = m_sliders.isIdle() ? std::nullopt : std::optional(atRest());
        if (m_inMotion) {
            m_sliders.applyTo(*m_inMotion);
            evaluateFormulas(*m_inMotion);
        }
    }
    if (changes & (Change::Scene | Change::Selection)) {
        m_focus = focusOn(scene(), selection().ids, m_touched);
        m_balls.follow();
    }
    m_playback.follow();
    emit changed(changes);
}

QString asSentence(const Error& error) {
    const QString cause = QString::fromStdString(error.cause);
    return cause.left(1).toUpper() + cause.mid(1) + (cause.endsWith('?') ? "" : ".");
}

} // namespace chalkline
