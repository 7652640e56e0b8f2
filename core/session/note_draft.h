#pragma once

#include "core/drawing/layout.h"
#include "core/session/signal.h"
#include "core/session/view.h"

namespace chalkline {

class Document;

/// A note while it is typed on the canvas. It becomes one undo step when it is finished.
class NoteDraft {
public:
    explicit NoteDraft(Document& document) : m_document(document) {}

    /// Starts on a note, or on a new one if there is no id.
    void begin(Vec2 at, std::optional<ObjectId> id);
    /// These do nothing unless one is open.
    void setText(std::string text);
    void finish();
    void abandon();

    bool isOpen() const { return m_note.has_value(); }
    std::optional<ObjectId> editedId() const { return m_note ? m_id : std::nullopt; }
    std::optional<NoteView> view(const Sheet& sheet) const;

    Signal<> openedOrClosed;

private:
    Document& m_document;
    std::optional<Text> m_note;
    std::optional<ObjectId> m_id;
};

} // namespace chalkline
