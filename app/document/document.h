#pragma once

#include "app/document/ball_play.h"
#include "app/document/lesson_play.h"
#include "app/document/playback.h"
#include "app/document/practice_play.h"
#include "app/document/presentation.h"
#include "app/document/selection.h"
#include "app/document/slider_motion.h"
#include "app/document/view_options.h"
#include "core/numbers/result.h"

#include <QObject>
#include <QUndoStack>

namespace chalkline {

enum class Change {
    Scene = 1 << 0,    ///< What `scene()` holds, be it a preview or not.
    History = 1 << 1,  ///< An edit was made, undone or redone, so any gesture under way is void.
    Replaced = 1 << 2, ///< Another scene was opened.
    Selection = 1 << 3,
    Options = 1 << 4,
    View = 1 << 5, ///< The canvas shows another part of the plane.
    Playback = 1 << 6,
    Easing = 1 << 7, ///< A step has come a little further into view, and nothing else has changed.
    Motion = 1 << 8, ///< The balls have moved, or their run has changed.
    Classroom = 1 << 9, ///< The lesson, the exercise or the presentation.
};
Q_DECLARE_FLAGS(Changes, Change)

/// A change to the scene, as one undo step.
struct Edit {
    QString description; ///< Follows "Undo" in the menu.
    Scene scene;
    std::optional<Selection> selection; ///< What is selected afterwards, if that changes.
    bool continuesLast = false;         ///< Joins the step before if that has the same description.
};

/// The open scene with its history and selection. Everything else listens to `changed`.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// What to show: the preview during a gesture, else the committed scene, with any sliders that
    /// are moving. Its formulas are always worked out.
    const Scene& scene() const { return m_inMotion ? *m_inMotion : atRest(); }
    const Scene& committed() const { return m_scene; }

    /// The committed scene with any text that is still being typed, which is work to keep as well.
    const Scene& withTyping() const { return m_typing ? *m_typing : m_scene; }
    void setTyping(std::optional<Scene> scene);
    /// Whether that differs from what was opened or last saved.
    bool isEdited() const { return m_typing || !m_history.isClean(); }

    /// Starts afresh, with no history.
    void replace(Scene scene);
    /// The same for a lesson's page or an exercise, which stay open. The view is to hold `field`.
    void stage(Scene scene, const Box& field);
    const Box& field() const { return m_field; }

    /// Shows a scene without touching the history. One that breaks a limit or a level's rules is
    /// explained through `notice` instead, the last good preview stays, and the answer is false.
    bool preview(Scene scene, std::optional<Selection> selection = std::nullopt);
    void cancelPreview();
    void commitPreview(const QString& description);
    bool isPreviewing() const { return m_preview.has_value(); }

    /// Pushes one undo step, unless nothing changes. An edit that breaks a rule is refused, and
    /// explained both in the result and through `notice`.
    std::optional<Error> commit(Edit edit);

    QUndoStack& history() { return m_history; }

    const Selection& selection() const { return m_preview ? m_preview->selection : m_selection; }
    void select(Selection selection);
    std::vector<ObjectPtr> selectedObjects() const;

    /// What the panels are about.
    const Focus& focus() const { return m_focus; }

    SliderMotion& sliders() { return m_sliders; }
    LessonPlay& lesson() { return m_lesson; }
    const LessonPlay& lesson() const { return m_lesson; }
    PracticePlay& practice() { return m_practice; }
    const PracticePlay& practice() const { return m_practice; }
    Presentation& presentation() { return m_presentation; }
    const Presentation& presentation() const { return m_presentation; }
    void announceClassroom() { emit changed(Change::Classroom); }

    BallPlay& balls() { return m_balls; }
    const BallPlay& balls() const { return m_balls; }
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }

    const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);
    Notation notation() const;

    /// Changes one thing about the options.
    template <class Adjust>
    void adjustOptions(Adjust&& adjust) {
        ViewOptions adjusted = m_options;
        adjust(adjusted);
        setOptions(adjusted);
    }

    /// The part of the plane that the canvas shows. Endless rays run to its edge.
    const Box& view() const { return m_view; }
    void setView(const Box& view);

    /// Tells the user, in passing, why something was not done.
    void refuse(const Error& error);

signals:
    void changed(chalkline::Changes changes);
    /// Why something was not done, and that something was.
    void notice(const QString& text);
    void done(const QString& text);
    /// Something was made that the user should see, wherever it lies.
    void made(const chalkline::Box& bounds);
    void typed();
    /// Before anything has heard that a presentation starts, and after all have heard of its end.
    void aboutToPresent();
    void presented();

private:
    class Step;

    struct State {
        Scene scene;
        Selection selection;
    };

    const Scene& atRest() const { return m_preview ? m_preview->scene : m_scene; }
    void restore(const State& state);
    std::optional<Error> holdToRules(Scene& scene) const;
    void rememberTouched();
    void announce(Changes changes);

    Scene m_scene;
    Selection m_selection;
    std::optional<State> m_preview;
    std::vector<ObjectId> m_touched; ///< The last few objects of each kind that were selected.
    Focus m_focus;
    ViewOptions m_options;
    Box m_view;
    QUndoStack m_history;
    Playback m_playback{*this};
    SliderMotion m_sliders{*this};
    BallPlay m_balls{*this};
    LessonPlay m_lesson{*this};
    PracticePlay m_practice{*this};
    Presentation m_presentation{*this};
    Box m_field;
    std::optional<Scene> m_inMotion;
    std::optional<Scene> m_typing;
};

/// An error's cause as a sentence, with a capital and a full stop.
QString asSentence(const Error& error);

} // namespace chalkline

// Outside the namespace, where it would hide the operators that Qt declares for its own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(chalkline::Changes)
