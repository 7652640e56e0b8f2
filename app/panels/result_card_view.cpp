#include "app/panels/result_card_view.h"

#include "app/widgets/figure_view.h"
#include "app/widgets/text_line.h"
#include "core/numbers/sentence.h"

#include <QBoxLayout>

namespace chalkline {

ResultCardView::ResultCardView(const ResultCard& card)
    : Card({}, Use::Shown), m_isPitfall(card.isPitfall), m_words(new QVBoxLayout) {
    const Qt::Alignment alignment = card.thumbnail ? Qt::AlignHCenter : Qt::AlignLeft;
    m_title = addLine(new TextLine({.colour = m_isPitfall ? look::problem : look::text,
                                    .weight = QFont::DemiBold,
                                    .alignment = alignment,
                                    .leastSize = 10,
                                    .mayGrow = true}),
                      "cardTitle");
    if (card.thumbnail) {
        m_picture = new FigureView(4);
        m_words->removeWidget(m_title);
        column().addWidget(m_title);
        column().addWidget(m_picture, 1);
    } else {
        column().setContentsMargins(9, 5, 6, 5);
    }
    column().addLayout(m_words);
    while (m_rows.size() < card.rows.size())
        m_rows.push_back(addLine(
            new TextLine({.alignment = alignment, .leastSize = 10, .mayGrow = true}), "cardRow"));
    m_verdict = addLine(new TextLine({.weight = QFont::DemiBold,
                                      .alignment = alignment,
                                      .size = 14,
                                      .leastSize = 10,
                                      .mayGrow = true}),
                        "verdict");
    m_reason = addLine(new TextLine({.colour = look::muted,
                                     .alignment = alignment,
                                     .size = 12,
                                     .leastSize = 10,
                                     .mayGrow = true}),
                       "reason");
}

TextLine* ResultCardView::addLine(TextLine* line, const char* name) {
    line->setObjectName(name);
    m_words->addWidget(line);
    return line;
}

bool ResultCardView::suits(const ResultCard& card) const {
    return card.isPitfall == m_isPitfall && card.rows.size() == m_rows.size() &&
           static_cast<bool>(card.thumbnail) == (m_picture != nullptr);
}

void ResultCardView::display(const ResultCard& card, YAxis yAxis) {
    const QString title = QString::fromStdString(card.title);
    setAccessibleName(title);
    m_title->display(title);
    if (m_picture) {
        Thumbnail thumbnail = card.thumbnail();
        m_picture->display(std::move(thumbnail.figure), yAxis, thumbnail.frame);
    }
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Row& row = card.rows[i];
        const std::string value = plainText(row.value);
        m_rows[i]->display(row.label.empty() ? value : sentence("{0}: {1}", row.label, value));
    }
    m_verdict->display(card.symbol.empty() ? card.verdict : card.symbol + " " + card.verdict);
    m_verdict->setColour(look::textColour(card.ink));
    m_reason->display(card.reason);
    m_reason->setVisible(!card.reason.empty());
    setAccessibleDescription(card.reason.empty() ? m_verdict->text()
                                                 : m_verdict->text() + ", " + m_reason->text());
}

void ResultCardView::setStacked(bool isStacked) {
    if (!m_picture || !m_rows.empty())
        return;
    column().removeWidget(m_title);
    m_words->removeWidget(m_title);
    (isStacked ? m_words : &column())->insertWidget(0, m_title);
    column().setDirection(isStacked ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    column().setStretchFactor(m_picture, 1);
    column().setStretchFactor(m_words, isStacked ? 1 : 0);
    m_words->setAlignment(isStacked ? Qt::AlignVCenter : Qt::Alignment());
    m_words->setSpacing(isStacked ? 4 : 0);
}

} // namespace chalkline
