#include "app/canvas/inline_note.h"

#include "app/export/fonts.h"

namespace chalkline {

InlineNote::InlineNote(NoteDraft& draft, QWidget* viewport) : NoteEditor(viewport) {
    setObjectName("inlineNote");
    setPlaceholderText(tr("Type, then Enter"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
    connect(this, &NoteEditor::finished, this, [&draft] { draft.finish(); });
    connect(this, &NoteEditor::abandoned, this, [&draft] { draft.abandon(); });
    connect(this, &QPlainTextEdit::textChanged, this, [this, &draft] {
        fitToText();
        draft.setText(toPlainText().toStdString());
    });
}

void InlineNote::display(const std::optional<NoteView>& note) {
    if (std::exchange(m_isOpen, note.has_value()) == note.has_value())
        return;
    if (!note) {
        parentWidget()->parentWidget()->setFocus();
        return hide();
    }
    const double inset = frameWidth() + document()->documentMargin();
    const Vec2 corner = note->at - Vec2{inset, inset + lineHeight(note->font) / 2};
    move(std::max(0, qRound(corner.x)), std::max(0, qRound(corner.y)));
    m_wrapWidth = qRound(note->wrapWidth);
    setFont(toQFont(note->font));
    setPlainText(QString::fromStdString(note->text));
    selectAll();
    fitToText();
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

} // namespace chalkline
