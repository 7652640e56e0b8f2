#include "app/panels/findings_panel.h"

#include "app/panels/result_card_view.h"
#include "app/widgets/text_line.h"
#include "core/session/inquiry.h"
#include "core/text/words.h"

#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace chalkline {

FindingsPanel::FindingsPanel(Document& document, const Topic& topic)
    : TopicPanel(document, topic, QString::fromUtf8(topic.id) + "Panel"), m_cards(new QWidget),
      m_callout(new Callout),
      m_headline(new TextLine({.weight = QFont::DemiBold, .mayGrow = true})),
      m_detail(new TextLine({.mayGrow = true})) {
    setWantedHeight(260);
    addPitfallChip();
    m_headline->setObjectName("headline");
    m_detail->setObjectName("detail");
    m_callout->add(m_headline);
    m_callout->add(m_detail);
    body().addWidget(m_cards, 100);
    body().addWidget(m_callout);
    body().addStretch(1);
}

void FindingsPanel::addPitfallChip() {
    if (!topic().pitfallCard)
        return;
    m_pitfall = addChip(chalkline::tr(topic().pitfallCard), tr("Add a card for a common mistake"));
    m_pitfall->setCheckable(true);
    connect(m_pitfall, &QToolButton::clicked, this,
            [this](bool shows) { document().playback().setShowsPitfalls(shows); });
}

void FindingsPanel::refresh(Changes /*changes*/) {
    const Inquiry inquiry = inquiryOf(document());
    const Inputs inputs{objectsOfTopic(topic(), inquiry.focus), inquiry.notation,
                        inquiry.scene.settings, inquiry.showsPitfalls};
    if (std::exchange(m_shown, inputs) == inputs && !topic().readsWholeScene)
        return;
    if (m_pitfall)
        m_pitfall->setChecked(inputs.showsPitfalls);
    if (const auto findings = findingsOf(topic(), inquiry))
        display(*findings);
    else
        advise();
}

void FindingsPanel::makeViews(const std::vector<ResultCard>& cards) {
    constexpr int lineHeight = 20;
    constexpr int pictureHeight = 80;
    constexpr int heightBesideCards = 100;
    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins({});
    auto* rivals = new CardRow;
    rows->addWidget(rivals, 1);

    m_views.clear();
    int tallest = 0;
    int pitfalls = 0;
    bool hasPictures = false;
    for (const ResultCard& card : cards) {
        auto* view = m_views.emplace_back(new ResultCardView(card));
        const int lines = static_cast<int>(card.rows.size()) + 2;
        const int needed =
            lines * lineHeight + (card.thumbnail ? pictureHeight + 2 * lineHeight : 0);
        hasPictures = hasPictures || card.thumbnail;
        if (card.isPitfall && !card.thumbnail) { // Its numbers tend to be long, so it has a row.
            rows->addWidget(view, 1);
            pitfalls += needed + rows->spacing();
        } else {
            rivals->add(view);
            connect(rivals, &CardRow::turned, view, &ResultCardView::setStacked);
            tallest = std::max(tallest, needed);
        }
    }
    if (!hasPictures) // Words gain nothing from more room.
        page->setMaximumHeight((tallest + pitfalls) * 3 / 2);

    delete body().replaceWidget(m_cards, page);
    delete std::exchange(m_cards, page);
    page->show();
    setWantedHeight(heightBesideCards + tallest + pitfalls);
}

void FindingsPanel::display(const Findings& findings) {
    const std::vector<ResultCard> cards = findings.cards();
    if (!std::equal(m_views.begin(), m_views.end(), cards.begin(), cards.end(),
                    std::mem_fn(&ResultCardView::suits)))
        makeViews(cards);
    for (std::size_t i = 0; i < cards.size(); ++i)
        m_views[i]->display(cards[i], findings.inquiry().notation.yAxis);

    const Summary summary = findings.summary();
    m_headline->setLines(summary.isLong ? 2 : 1);
    m_detail->setLines(summary.isLong ? 2 : 1);
    m_detail->setVisible(!summary.isLong || !summary.detail.empty());
    m_headline->display(summary.headline);
    m_detail->display(summary.detail, summary.briefDetail);
    m_callout->setNeedsAttention(summary.needsAttention);
    m_callout->setVisible(!summary.headline.empty());
    setSubject(QString::fromStdString(findings.subject()));
    showBody();
}

} // namespace chalkline
