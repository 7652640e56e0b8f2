#include "app/panels/formula_edit.h"

#include "app/widgets/look.h"
#include "core/formula/function_table.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStringListModel>

namespace chalkline {

FormulaEdit::FormulaEdit(std::function<QStringList()> names)
    : m_names(std::move(names)), m_offers(new QStringListModel(this)),
      m_completer(new QCompleter(m_offers, this)) {
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &FormulaEdit::complete);
    connect(this, &QLineEdit::textEdited, this, &FormulaEdit::offerCompletions);
}

void FormulaEdit::underline(std::optional<Span> place) {
    const QByteArray bytes = text().toUtf8();
    const auto characters = [&](std::size_t offset) {
        return QString::fromUtf8(bytes.left(static_cast<qsizetype>(offset))).size();
    };
    m_hasFault = place.has_value();
    m_underline = {characters(place.value_or(Span{}).start),
                   characters(place.value_or(Span{}).end)};
    update();
}

void FormulaEdit::remember(const QString& line) {
    m_history.removeAll(line);
    m_history.append(line);
    m_recalled = m_history.size();
}

void FormulaEdit::recall(int step) {
    if (m_recalled == m_history.size())
        m_draft = text();
    m_recalled = std::clamp<qsizetype>(m_recalled + step, 0, m_history.size());
    setText(m_history.value(m_recalled, m_draft));
}

QString FormulaEdit::wordBeforeCursor() const {
    const std::string before = text().left(cursorPosition()).toStdString();
    const std::vector<Token> tokens = tokenise(before);
    if (tokens.size() < 2)
        return {};
    const Token& last = tokens.end()[-2];
    const bool isWord = last.kind == TokenKind::Name || last.kind == TokenKind::Word;
    return isWord && last.place.end == before.size()
               ? QString::fromStdString(before.substr(last.place.start))
               : QString();
}

QStringList FormulaEdit::completions() const {
    constexpr qsizetype mostOffered = 30;
    const QString word = wordBeforeCursor();
    const QStringList names = m_names();
    // A whole name needs nothing, and a lone letter at the start is probably a new one.
    if (word.isEmpty() || names.contains(word) || (word.size() == 1 && text() == word))
        return {};
    QStringList offers;
    for (const QString& name : names)
        if (offers.size() < mostOffered && (name.startsWith(word) || name.startsWith('"' + word)))
            offers.append(name);
    for (const FunctionEntry& function : standardFunctions())
        if (QString::fromUtf8(function.name).startsWith(word))
            offers.append(QString::fromStdString(usageOf(function)));
    return offers;
}

void FormulaEdit::offerCompletions() {
    m_offers->setStringList(completions());
    if (m_offers->rowCount() == 0)
        return m_completer->popup()->hide();
    m_completer->complete();
    m_completer->popup()->setCurrentIndex({});
}

/// Of a function, only the name and the opening bracket go in.
void FormulaEdit::complete(const QString& choice) {
    const bool isFunction = !choice.startsWith('"') && choice.contains('(');
    cursorBackward(true, static_cast<int>(wordBeforeCursor().size()));
    insert(isFunction ? choice.left(choice.indexOf('(') + 1) : choice);
    m_completer->popup()->hide();
}

bool FormulaEdit::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Tab &&
        !completions().isEmpty()) {
        complete(completions().value(std::max(0, m_completer->popup()->currentIndex().row())));
        return true;
    }
    // With nothing typed there is nothing to undo here, so the keys are left to the scene.
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty() &&
        (key->modifiers() & Qt::ControlModifier) && !key->matches(QKeySequence::Paste) &&
        !key->matches(QKeySequence::SelectAll))
        return false;
    return QLineEdit::event(event);
}

void FormulaEdit::keyPressEvent(QKeyEvent* event) {
    QAbstractItemView* popup = m_completer->popup();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isEscape = event->key() == Qt::Key_Escape;
    if (popup->isVisible() && (isEscape || (isEnter && popup->currentIndex().isValid())))
        return event->ignore(); // The completer takes it.
    if (isEnter) {
        popup->hide();
        emit submitted();
    } else if (isEscape) {
        emit abandoned();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        recall(event->key() == Qt::Key_Up ? -1 : 1);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void FormulaEdit::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit focusLost();
}

void FormulaEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (!m_hasFault)
        return;
    constexpr double wave = 2.5;
    const QFontMetricsF metrics(font());
    const auto xAt = [&](qsizetype position) {
        return cursorRect().center().x() + 1 + metrics.horizontalAdvance(text().left(position)) -
               metrics.horizontalAdvance(text().left(cursorPosition()));
    };
    const double left = xAt(m_underline.first);
    const double right = std::max(xAt(m_underline.second), left + 3 * wave);
    const double y = height() / 2.0 + metrics.height() / 2;
    QPolygonF zigzag;
    for (int i = std::max(0, static_cast<int>(-left / wave));
         left + i * wave <= std::min<double>(right + 1, width()); ++i)
        zigzag.append({left + i * wave, y + (i % 2 == 0 ? 1 : -1)});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look::problem, 1.4));
    painter.drawPolyline(zigzag);
}

} // namespace chalkline
