#include "app/widgets/card.h"

#include "app/widgets/look.h"

#include <QPainter>
#include <QVBoxLayout>

namespace chalkline {

namespace {

constexpr double cardRadius = 8;

} // namespace

Card::Card(const QString& name, Use use) : m_column(new QVBoxLayout(this)) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setCheckable(use == Use::Chosen);
    setFocusPolicy(isCheckable() ? Qt::TabFocus : Qt::NoFocus);
    if (isCheckable()) {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }
    m_column->setContentsMargins(5, 5, 5, 5);
    m_column->setSpacing(0);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    const bool isLit = isChecked() || hasFocus() || (isCheckable() && underMouse());
    const double width = isChecked() ? 1.5 : 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isLit ? look::accent : look::border, width,
                        hasFocus() ? Qt::DashLine : Qt::SolidLine));
    painter.drawRoundedRect(QRectF(rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2),
                            cardRadius, cardRadius);
}

CardRow::CardRow() : m_cards(new QHBoxLayout(this)) {
    m_cards->setContentsMargins({});
    m_cards->setSpacing(6);
    m_cards->setSizeConstraint(QLayout::SetNoConstraint);
}

void CardRow::add(Card* card) {
    m_cards->addWidget(card, 1);
}

// That of one card, since a stack turns back into a row as it shrinks.
QSize CardRow::minimumSizeHint() const {
    int tallest = 0;
    for (int i = 0; i < m_cards->count(); ++i)
        tallest = std::max(tallest, m_cards->itemAt(i)->minimumSize().height());
    return {0, tallest};
}

void CardRow::resizeEvent(QResizeEvent* /*event*/) {
    const bool isStacked = height() > width() * 9 / 10;
    m_cards->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    emit turned(isStacked && height() < m_cards->count() * width() * 2 / 3); // Else each is tall.
}

Callout::Callout() {
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(10, 4, 6, 4);
    lines->setSpacing(0);
}

void Callout::add(QWidget* line) {
    layout()->addWidget(line);
}

void Callout::setNeedsAttention(bool needsAttention) {
    if (std::exchange(m_needsAttention, needsAttention) != needsAttention)
        update();
}

void Callout::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_needsAttention ? look::attentionWash : look::chrome);
    painter.drawRoundedRect(rect(), cardRadius, cardRadius);
}

} // namespace chalkline
