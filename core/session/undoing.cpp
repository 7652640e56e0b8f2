#include "core/session/undoing.h"

#include "core/session/document.h"
#include "core/text/words.h"

namespace chalkline {

std::optional<std::string> nextUndo(const Document& document) {
    if (document.balls().canUndoDrag())
        return tr("Move");
    if (document.lesson().canRestorePage())
        return tr("Delete page");
    const History::Step* step = document.history().lastDone();
    return step ? std::optional(step->description) : std::nullopt;
}

std::optional<std::string> nextRedo(const Document& document) {
    if (document.balls().canRedoDrag())
        return tr("Move");
    const History::Step* step = document.history().lastUndone();
    return step ? std::optional(step->description) : std::nullopt;
}

void undo(Document& document) {
    if (document.balls().canUndoDrag())
        document.balls().undoDrag();
    else if (document.lesson().canRestorePage())
        document.lesson().restorePage();
    else
        document.undoEdit();
}

void redo(Document& document) {
    if (document.balls().canRedoDrag())
        document.balls().redoDrag();
    else
        document.redoEdit();
}

} // namespace chalkline
