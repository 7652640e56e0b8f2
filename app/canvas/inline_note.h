#pragma once

#include "app/widgets/note_editor.h"
#include "core/session/note_draft.h"

namespace chalkline {

/// The editor that lies on the canvas while a note is typed.
class InlineNote : public NoteEditor {
    Q_OBJECT

public:
    InlineNote(NoteDraft& draft, QWidget* viewport);

    /// Opens when a note comes, and closes when it goes. In between, the text is the editor's.
    void display(const std::optional<NoteView>& note);

private:
    void fitToText();

    bool m_isOpen = false;
    int m_wrapWidth = 0;
};

} // namespace chalkline
