#include "core/session/note_draft.h"

#include "core/drawing/note_layout.h"
#include "core/session/editing.h"

#include "core/formula/live_text.h"
#include <utility>

namespace chalkline {

void NoteDraft::begin(Vec2 at, std::optional<ObjectId> id) {
    m_id = id;
    m_note = id ? *m_document.committed().find(*id)->as<Text>() : Text{at};
    openedOrClosed();
}

void NoteDraft::setText(std::string text) {
    if (!m_note)
        return;
    *m_note = rewritten(*m_note, std::move(text), m_document.committed());
    if (trimmed(m_note->text).empty())
        return m_document.setTyping(std::nullopt);
    Scene scene = m_id ? m_document.committed() : Editing(m_document).adding(*m_note).scene;
    if (m_id)
        scene.setShape(*m_id, *m_note);
    m_document.setTyping(std::move(scene));
}

void NoteDraft::finish() {
    if (!m_note)
        return;
    const Text note = *m_note;
    abandon();
    if (m_id)
        Editing(m_document).setText(*m_id, note.text);
    else if (!trimmed(note.text).empty())
        m_document.commit(Editing(m_document).adding(note));
}

void NoteDraft::abandon() {
    if (!std::exchange(m_note, std::nullopt))
        return;
    m_document.setTyping(std::nullopt);
    openedOrClosed();
}

std::optional<NoteView> NoteDraft::view(const Sheet& sheet) const {
    if (!m_note)
        return std::nullopt;
    return NoteView{sheet.camera.toPage(m_note->at), m_note->text, noteFont(sheet.theme),
                    wrapWidthOf(noteMark(*m_note), sheet)};
}

} // namespace chalkline
