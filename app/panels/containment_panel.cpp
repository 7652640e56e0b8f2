#include "app/panels/containment_panel.h"

#include "app/widgets/card.h"
#include "app/widgets/figure_view.h"
#include "app/widgets/text_line.h"
#include "core/numbers/sentence.h"
#include "core/teaching/containment_figures.h"

#include <QBoxLayout>

namespace chalkline {

ContainmentPanel::ContainmentPanel(Document& document)
    : Panel(document, tr("Containment"), "containmentPanel"), m_callout(new Callout),
      m_headline(new TextLine({.weight = QFont::DemiBold})), m_detail(new TextLine({})) {
    setId(PanelId::Inside);
    setTopic(Kind::Point);
    setWantedHeight(260);
    auto* cards = new CardRow;
    for (const ContainmentMethod method : allContainmentMethods) {
        const QString title = QString::fromUtf8(titleOf(method));
        const MethodCard parts{
            new FigureView(4),
            new TextLine({.weight = QFont::DemiBold, .alignment = Qt::AlignHCenter, .size = 14}),
            new TextLine({.colour = look::muted, .alignment = Qt::AlignHCenter, .size = 12})};
        parts.verdict->setObjectName("verdict");
        parts.reason->setObjectName("reason");
        auto* card = new Card(title, Card::Use::Shown);
        card->column().addWidget(
            new TextLine({.weight = QFont::DemiBold, .alignment = Qt::AlignHCenter}, title));
        card->column().addWidget(parts.picture, 1);
        card->column().addWidget(parts.verdict);
        card->column().addWidget(parts.reason);
        cards->add(card);
        connect(cards, &CardRow::turned, card, [&column = card->column()](bool isStacked) {
            column.setDirection(isStacked ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
            for (int i = 0; const int share : {3, 6, 4, 5}) {
                column.setStretch(i, isStacked || i == 1 ? share : 0);
                ++i;
            }
        });
        m_cards.push_back(parts);
    }

    m_headline->setObjectName("headline");
    m_detail->setObjectName("detail");
    m_callout->add(m_headline);
    m_callout->add(m_detail);

    body().addWidget(cards, 1);
    body().addWidget(m_callout);
}

void ContainmentPanel::refresh(Changes /*changes*/) {
    const Inputs inputs{document().focus().point, document().focus().polygon,
                        document().notation()};
    const bool isUnchanged = std::exchange(m_shown, inputs) == inputs;
    const auto& [point, polygon, notation] = inputs;
    if (!polygon)
        return showAdvice(
            point ? tr("Draw a polygon (G) to ask whether %1 is inside it.").arg(shownName(*point))
                  : tr("Draw a polygon (G) and place a point (P) to compare three ways "
                       "of telling inside from outside."));
    if (!point)
        return showAdvice(
            tr("Place a point (P) to ask whether it is inside %1.").arg(shownName(*polygon)));
    if (isUnchanged)
        return;

    const Containment result = analyseContainment(*polygon->as<Polygon>(), point->as<Point>()->at);
    const Box frame = containmentFrame(*polygon->as<Polygon>(), point->as<Point>()->at);
    for (const ContainmentMethod method : allContainmentMethods) {
        const MethodCard& card = m_cards[static_cast<std::size_t>(method)];
        const Verdict verdict = verdictOf(method, result, notation);
        card.picture->display(containmentCardFigure(method, point, polygon), notation.yAxis, frame);
        card.verdict->display(
            sentence("{0} {1}", locationSymbol(verdict.location), locationWord(verdict.location)));
        card.verdict->setColour(
            look::textColour(verdict.applies ? inkOf(verdict.location) : Ink::Muted));
        card.reason->display(verdict.reason);
        card.reason->parentWidget()->setAccessibleDescription(card.verdict->text() + ", " +
                                                              card.reason->text());
    }
    const Comparison comparison =
        compareVerdicts(result, shownName(*point).toStdString(), shownName(*polygon).toStdString());
    m_headline->display(comparison.headline);
    m_detail->display(comparison.detail,
                      convexityWarning(result.convex.convexity, tr("it").toStdString()));
    m_callout->setNeedsAttention(comparison.needsAttention);
    setSubject(tr("Is %1 in %2?").arg(shownName(*point), shownName(*polygon)));
    showBody();
}

} // namespace chalkline
