#pragma once

#include "app/widgets/note_editor.h"
#include "core/drawing/layout.h"
#include "core/session/document.h"

namespace chalkline {

/// The editor that lies on the canvas while a note is typed.
class InlineNote : public NoteEditor {
    Q_OBJECT

public:
    InlineNote(Document& document, QWidget* viewport);

    /// Starts on a note, or on a new one if there is no id.
    void begin(Vec2 at, std::optional<ObjectId> id, const Sheet& sheet);

    /// Puts the text into the scene. Both do nothing unless the editor is open.
    void finish();
    void abandon();

    bool isOpen() const { return m_target.has_value(); }
    std::optional<ObjectId> editedId() const { return m_target ? m_target->id : std::nullopt; }

signals:
    void closed();

private:
    struct Target {
        Vec2 at;
        std::optional<ObjectId> id;
    };

    void fitToText();
    void reportTyping();

    Document& m_document;
    std::optional<Target> m_target;
    int m_wrapWidth = 0;
};

} // namespace chalkline
