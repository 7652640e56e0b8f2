#include "app/document/undoing.h"

#include "app/document/document.h"

#include <QCoreApplication>

namespace chalkline {

std::optional<QString> Undoing::nextUndo() const {
    const QUndoStack& history = m_document.history();
    if (m_document.balls().canUndoDrag())
        return QCoreApplication::translate("Undoing", "Move");
    if (m_document.lesson().canRestorePage())
        return QCoreApplication::translate("Undoing", "Delete page");
    return history.canUndo() ? std::optional(history.undoText()) : std::nullopt;
}

std::optional<QString> Undoing::nextRedo() const {
    const QUndoStack& history = m_document.history();
    if (m_document.balls().canRedoDrag())
        return QCoreApplication::translate("Undoing", "Move");
    return history.canRedo() ? std::optional(history.redoText()) : std::nullopt;
}

void Undoing::undo() {
    if (m_document.balls().canUndoDrag())
        m_document.balls().undoDrag();
    else if (m_document.lesson().canRestorePage())
        m_document.lesson().restorePage();
    else
        m_document.history().undo();
}

void Undoing::redo() {
    if (m_document.balls().canRedoDrag())
        m_document.balls().redoDrag();
    else
        m_document.history().redo();
}

} // namespace chalkline
