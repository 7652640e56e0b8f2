#include "core/session/undoing.h"

#include "core/session/document.h"
#include "core/text/words.h"

namespace chalkline {

std::optional<std::string> Undoing::nextUndo() const {
    if (m_document.balls().canUndoDrag())
        return tr("Move");
    if (m_document.lesson().canRestorePage())
        return tr("Delete page");
    const History::Step* step = m_document.history().lastDone();
    return step ? std::optional(step->description) : std::nullopt;
}

std::optional<std::string> Undoing::nextRedo() const {
    if (m_document.balls().canRedoDrag())
        return tr("Move");
    const History::Step* step = m_document.history().lastUndone();
    return step ? std::optional(step->description) : std::nullopt;
}

void Undoing::undo() {
    if (m_document.balls().canUndoDrag())
        m_document.balls().undoDrag();
    else if (m_document.lesson().canRestorePage())
        m_document.lesson().restorePage();
    else
        m_document.undoEdit();
}

void Undoing::redo() {
    if (m_document.balls().canRedoDrag())
        m_document.balls().redoDrag();
    else
        m_document.redoEdit();
}

} // namespace chalkline
