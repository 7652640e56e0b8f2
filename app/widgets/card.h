#pragma once

#include <QAbstractButton>

class QBoxLayout;
class QVBoxLayout;

namespace chalkline {

/// A rounded box that holds one method's picture and verdict. A checkable card can be chosen, by
/// mouse or keyboard, and then has an accent border.
class Card : public QAbstractButton {
    Q_OBJECT

public:
    enum class Use { Shown, Chosen };

    Card(const QString& name, Use use);

    QVBoxLayout& column() { return *m_column; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
};

/// Cards side by side, or one above the other where the room is taller than it is wide.
class CardRow : public QWidget {
    Q_OBJECT

public:
    CardRow();

    void add(Card* card);
    QSize minimumSizeHint() const override;

signals:
    void turned(bool isStacked);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* m_cards;
};

/// A rounded wash of colour behind other widgets.
class Callout : public QWidget {
    Q_OBJECT

public:
    Callout();

    /// Below those that are there.
    void add(QWidget* line);
    void setNeedsAttention(bool needsAttention);
    bool needsAttention() const { return m_needsAttention; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_needsAttention = false;
};

} // namespace chalkline
