#include "app/canvas/inline_note.h"

#include "app/export/fonts.h"
#include "core/drawing/note_layout.h"
#include "core/session/editing.h"
#include "core/teaching/object_figure.h"

namespace chalkline {

InlineNote::InlineNote(Document& document, QWidget* viewport)
    : NoteEditor(viewport), m_document(document) {
    setObjectName("inlineNote");
    setPlaceholderText(tr("Type, then Enter"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
    connect(this, &NoteEditor::finished, this, &InlineNote::finish);
    connect(this, &NoteEditor::abandoned, this, &InlineNote::abandon);
    connect(this, &QPlainTextEdit::textChanged, this, &InlineNote::fitToText);
    connect(this, &QPlainTextEdit::textChanged, this, &InlineNote::reportTyping);
}

void InlineNote::begin(Vec2 at, std::optional<ObjectId> id, const Sheet& sheet) {
    m_target = Target{at, id};
    const Font font = noteFont(sheet.theme);
    setFont(toQFont(font));
    const Text note = id ? *m_document.committed().find(*id)->as<Text>() : Text{at};
    m_wrapWidth = qRound(wrapWidthOf(noteMark(note), sheet));
    setPlainText(QString::fromStdString(note.text));
    selectAll();
    fitToText();
    const double inset = frameWidth() + document()->documentMargin();
    const Vec2 corner = sheet.camera.toPage(at) - Vec2{inset, inset + lineHeight(font) / 2};
    move(std::max(0, std::min(qRound(corner.x), parentWidget()->width() - width())),
         std::max(0, std::min(qRound(corner.y), parentWidget()->height() - height())));
    show();
    setFocus();
}

void InlineNote::fitToText() {
    constexpr QSize padding(28, 16);
    constexpr qsizetype mostMeasured = 4000; // More would not fit any window.
    const QSize text = fontMetrics()
                           .boundingRect({0, 0, m_wrapWidth, 0}, Qt::TextWordWrap,
                                         toPlainText().left(mostMeasured) + ' ')
                           .size();
    const QSize wanted = text.expandedTo(fontMetrics().size(0, placeholderText())) + padding;
    resize(wanted.boundedTo(parentWidget()->size()));
    move(std::min(x(), parentWidget()->width() - width()),
         std::min(y(), parentWidget()->height() - height()));
}

void InlineNote::reportTyping() {
    if (!m_target || toPlainText().trimmed().isEmpty())
        return m_document.setTyping(std::nullopt);
    Scene scene = m_document.committed();
    Text note = m_target->id ? *scene.find(*m_target->id)->as<Text>() : Text{m_target->at};
    note.text = toPlainText().toStdString();
    if (m_target->id)
        scene.setShape(*m_target->id, note);
    m_document.setTyping(m_target->id ? scene : Editing(m_document).adding(note).scene);
}

void InlineNote::finish() {
    if (!m_target)
        return;
    const Target target = *m_target;
    const QString text = toPlainText();
    abandon();
    if (target.id)
        Editing(m_document).setText(*target.id, text.toStdString());
    else if (!text.trimmed().isEmpty())
        m_document.commit(Editing(m_document).adding(Text{target.at, text.toStdString()}));
}

void InlineNote::abandon() {
    if (!std::exchange(m_target, std::nullopt))
        return;
    m_document.setTyping(std::nullopt);
    emit closed();
    hide();
}

} // namespace chalkline
