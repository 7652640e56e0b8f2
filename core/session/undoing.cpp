#include "core/session/undoing.h"

#include "core/session/document.h"
#include "core/text/words.h"

namespace chalkline {

std::optional<std::string> nextUndo(const Document& document) {
    if (document.balls().canUndoDrag())
        return tr("Move");
    if (const PageEdit* edit = document.lesson().nextEdit(PageHistory::Way::Undo))
        return edit->description;
    const History::Step* step = document.history().lastDone();
    return step ? std::optional(step->description) : std::nullopt;
}

std::optional<std::string> nextRedo(const Document& document) {
    if (document.balls().canRedoDrag())
        return tr("Move");
    if (const History::Step* step = document.history().lastUndone())
        return step->description;
    const PageEdit* edit = document.lesson().nextEdit(PageHistory::Way::Redo);
    return edit ? std::optional(edit->description) : std::nullopt;
}

void undo(Document& document) {
    if (document.balls().canUndoDrag())
        document.balls().undoDrag();
    else if (document.lesson().nextEdit(PageHistory::Way::Undo))
        document.lesson().takeEdit(PageHistory::Way::Undo);
    else
        document.undoEdit();
}

void redo(Document& document) {
    if (document.balls().canRedoDrag())
        document.balls().redoDrag();
    else if (document.history().lastUndone())
        document.redoEdit();
    else if (document.lesson().nextEdit(PageHistory::Way::Redo))
        document.lesson().takeEdit(PageHistory::Way::Redo);
}

} // namespace chalkline
