#pragma once

#include "core/formula/tokens.h"

#include <QLineEdit>

#include <functional>
#include <optional>

class QCompleter;
class QStringListModel;

namespace chalkline {

/// A line for formulas: it completes names, recalls earlier lines, and underlines a fault.
class FormulaEdit : public QLineEdit {
    Q_OBJECT

public:
    /// `names` gives what can be completed, besides the functions.
    explicit FormulaEdit(std::function<QStringList()> names);

    void underline(std::optional<Span> place);

    /// Adds a line to those that Up and Down go through.
    void remember(const QString& line);

    QStringList completions() const;

signals:
    void submitted();
    void abandoned();
    void focusLost();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString wordBeforeCursor() const;
    void offerCompletions();
    void complete(const QString& choice);
    void recall(int step);

    std::function<QStringList()> m_names;
    QStringListModel* m_offers;
    QCompleter* m_completer;
    std::pair<qsizetype, qsizetype> m_underline{0, 0};
    bool m_hasFault = false;
    QStringList m_history;
    qsizetype m_recalled = 0; ///< One past the end while a new line is being typed.
    QString m_draft;
};

} // namespace chalkline
