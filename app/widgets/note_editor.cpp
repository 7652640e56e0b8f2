#include "app/widgets/note_editor.h"

#include <QKeyEvent>

namespace chalkline {

NoteEditor::NoteEditor(QWidget* parent) : QPlainTextEdit(parent) {
    setAccessibleName(tr("Text"));
    setTabChangesFocus(true);
}

void NoteEditor::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && event->modifiers().testFlag(Qt::ShiftModifier))
        insertPlainText("\n");
    else if (isEnter)
        emit finished();
    else if (event->key() == Qt::Key_Escape)
        emit abandoned();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void NoteEditor::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        emit finished();
}

} // namespace chalkline
