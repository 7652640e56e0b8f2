#include "app/panels/intersection_panel.h"

#include "app/widgets/card.h"
#include "app/widgets/text_line.h"

#include <QGridLayout>
#include <QToolButton>

namespace chalkline {

IntersectionPanel::IntersectionPanel(Document& document)
    : Panel(document, tr("Intersection"), "intersectionPanel"),
      m_pitfall(addChip(tr("Huge slope"),
                        tr("Add a common mistake: a huge number as the slope of a vertical line"))),
      m_callout(new Callout), m_summary(new TextLine({.lines = 2})) {
    setId(PanelId::Segments);
    setTopic(Kind::Segment);
    m_pitfall->setCheckable(true);
    connect(m_pitfall, &QToolButton::clicked, this,
            [&document](bool isOn) { document.playback().setShowsPitfalls(isOn); });

    auto* cards = new QGridLayout;
    for (const IntersectionMethod method : allIntersectionMethods) {
        const bool isPitfall = method == IntersectionMethod::HugeSlope;
        const QString title = QString::fromUtf8(titleOf(method));
        MethodCard parts{new Card(title, Card::Use::Shown)};
        QVBoxLayout& column = parts.card->column();
        column.setContentsMargins(9, 5, 6, 5);
        column.addWidget(new TextLine(
            {.colour = isPitfall ? look::problem : look::text, .weight = QFont::DemiBold},
            isPitfall ? tr("%1, a pitfall").arg(title) : title));
        for (TextLine*& line : parts.lines) {
            line = new TextLine({});
            line->setObjectName("equation");
            column.addWidget(line);
        }
        parts.verdict = new TextLine({.weight = QFont::DemiBold, .size = 14});
        parts.verdict->setObjectName("meeting");
        column.addWidget(parts.verdict);
        constexpr int tallest = 190;
        parts.card->setMaximumHeight(tallest);
        // Its numbers are long, so the pitfall has a row to itself.
        cards->addWidget(parts.card, isPitfall ? 1 : 0, static_cast<int>(method) % 2, 1,
                         isPitfall ? 2 : 1);
        m_cards.push_back(parts);
    }
    m_cards.back().card->hide();

    m_summary->setObjectName("meetingSummary");
    m_callout->add(m_summary);
    body().addLayout(cards, 100);
    body().addWidget(m_callout);
    body().addStretch(1);
}

void IntersectionPanel::refresh(Changes /*changes*/) {
    const ObjectPtr& a = document().focus().firstSegment;
    const ObjectPtr& b = document().focus().secondSegment;
    const bool showsPitfall = document().playback().showsPitfalls();
    m_pitfall->setChecked(showsPitfall);
    if (!b)
        return showAdvice(tr("Draw two walls (W) to see where they meet."));

    std::array<Intersection::Kind, allIntersectionMethods.size()> kinds{};
    for (const IntersectionMethod method : allIntersectionMethods) {
        const auto index = static_cast<std::size_t>(method);
        const IntersectionCard text = intersectionCard(method, *a, *b);
        const MethodCard& card = m_cards[index];
        kinds.at(index) = text.result.kind;
        for (std::size_t i = 0; i < text.lines.size(); ++i)
            card.lines.at(i)->display(text.lines.at(i));
        const bool isWrong = text.result.kind != kinds[0];
        const QString verdict = QString::fromStdString(verdictOf(text.result));
        card.verdict->display(isWrong ? tr("%1, which is wrong").arg(verdict) : verdict);
        card.verdict->setColour(isWrong ? look::problem : look::textColour(inkOf(text.result)));
    }
    m_cards.back().card->setVisible(showsPitfall);
    m_summary->display(describeIntersection(*a, *b) + " " + verticalRemark(*a, *b));
    m_callout->setNeedsAttention(showsPitfall && kinds.back() != kinds.front());
    setSubject(tr("%1 and %2").arg(shownName(*a), shownName(*b)));
    setWantedHeight(showsPitfall ? 350 : 220);
    showBody();
}

} // namespace chalkline
