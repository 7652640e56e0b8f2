#pragma once

#include "core/scene/scene.h"
#include "core/session/selection.h"
#include "core/session/signal.h"

namespace chalkline {

/// The edits of one scene, to undo and redo. Each holds the whole scenes before and after it, which
/// share every object that did not change.
class History {
public:
    struct State {
        Scene scene;
        Selection selection;
    };

    struct Step {
        std::string description; ///< Follows "Undo" in a menu.
        State before;
        State after;
    };

    /// With `continuesLast` it joins the step before, if that has the same description and is
    /// unsaved.
    void push(Step step, bool continuesLast);
    void clear();

    /// Null if there is none.
    const Step* lastDone() const { return m_done > 0 ? &m_steps[m_done - 1] : nullptr; }
    const Step* lastUndone() const { return m_done < m_steps.size() ? &m_steps[m_done] : nullptr; }
    /// These give the state to go to. There must be a step to take.
    State undo() { return m_steps.at(--m_done).before; }
    State redo() { return m_steps.at(m_done++).after; }

    /// How many steps are done.
    int index() const { return static_cast<int>(m_done); }

    /// Whether the scene is as it was opened or last saved.
    bool isClean() const { return m_clean == m_done; }
    void setClean();
    /// For a scene that is in no file, however far it is undone.
    void resetClean();

    /// One of those two has been called.
    Signal<> cleanChanged;

private:
    std::vector<Step> m_steps;
    std::size_t m_done = 0;
    std::optional<std::size_t> m_clean = 0;
};

} // namespace chalkline
