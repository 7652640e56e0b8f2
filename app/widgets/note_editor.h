#pragma once

#include <QPlainTextEdit>

namespace chalkline {

/// Edits a note's text. Enter or leaving finishes, Shift+Enter starts a line, Escape gives up.
class NoteEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NoteEditor(QWidget* parent = nullptr);

signals:
    void finished();
    void abandoned();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
};

} // namespace chalkline
