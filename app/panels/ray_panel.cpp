#include "app/panels/ray_panel.h"

#include "app/panels/cell_list.h"
#include "app/widgets/card.h"
#include "app/widgets/figure_view.h"
#include "app/widgets/text_line.h"
#include "core/numbers/number_text.h"
#include "core/numbers/punctuation.h"
#include "core/numbers/sentence.h"
#include "core/session/editing.h"
#include "core/session/inquiry.h"
#include "core/teaching/ray_text.h"
#include "core/topics/rays/ray_findings.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <set>

namespace chalkline {

RayPanel::RayPanel(Document& document, const Topic& topic)
    : TopicPanel(document, topic, "rayPanel"), m_size(addChip({}, tr("The side of a cell"))),
      m_endless(
          addChip(tr("Endless"), tr("Let the ray run to its first hit or the edge of the view"))),
      m_lists(addChip(tr("Lists"), tr("Show the cells as lists"))),
      m_trueHit(new TextLine({.weight = QFont::Medium, .mayGrow = true})),
      m_comparison(
          new TextLine({.alignment = Qt::AlignLeft | Qt::AlignTop, .lines = 2, .mayGrow = true})) {
    setWantedHeight(235);
    auto* sizes = new QMenu(m_size);
    connect(sizes, &QMenu::aboutToShow, this, [this, sizes] { fillSizeMenu(*sizes); });
    m_size->setObjectName("cellSize");
    m_size->setMenu(sizes);
    m_size->setPopupMode(QToolButton::InstantPopup);

    m_endless->setCheckable(true);
    connect(m_endless, &QToolButton::clicked, this, [this](bool endless) {
        Editing(this->document()).setEndless(m_shown.ray->id, endless);
    });
    m_lists->setCheckable(true);
    connect(m_lists, &QToolButton::toggled, this, [this] { refresh({}); });

    auto* row = new CardRow;
    for (const CellMethod method : allCellMethods)
        m_cards[method] = addCard(*row, method);
    m_trueHit->setObjectName("trueHit");
    m_comparison->setObjectName("comparison");
    body().setSpacing(1);
    body().setContentsMargins(look::panelMargin, 6, look::panelMargin, 3);
    body().addWidget(row, 1);
    body().addSpacing(3);
    body().addWidget(m_trueHit);
    body().addWidget(m_comparison);
}

RayPanel::MethodCard RayPanel::addCard(CardRow& row, CellMethod method) {
    const QString title = QString::fromUtf8(titleOf(method));
    const TextLine::Style small{.colour = look::muted, .alignment = Qt::AlignHCenter, .size = 12};
    const MethodCard parts{
        new Card(title, Card::Use::Chosen),
        new TextLine({.colour = look::muted, .alignment = Qt::AlignRight, .size = 12}),
        new FigureView(2), new CellList, new TextLine(small)};
    parts.count->setObjectName("count");
    parts.hit->setObjectName("hit");
    parts.list->setAccessibleName(tr("%1 cells").arg(title));
    parts.card->setToolTip(tr("Click to shade this method's cells on the canvas"));
    QVBoxLayout& column = parts.card->column();
    auto* name = new TextLine({.weight = QFont::DemiBold}, title);
    name->setWidthToText();
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(2, 0, 2, 0);
    heading->setSpacing(0);
    heading->addWidget(name);
    heading->addWidget(parts.count, 1);
    column.addLayout(heading);
    column.addWidget(parts.picture, 1);
    column.addWidget(parts.list, 1);

    column.addWidget(parts.hit);
    row.add(parts.card);
    connect(parts.card, &Card::clicked, this, [this, method](bool isChosen) {
        document().adjustOptions([&](ViewOptions& options) {
            options.shadedCells = isChosen ? std::optional(method) : std::nullopt;
        });
    });
    return parts;
}

void RayPanel::fillSizeMenu(QMenu& menu) {
    const double current = document().scene().settings.cellSize;
    std::set<double> sizes{0.1, 0.25, 0.5, 1, 2, 5, current};
    // A map may need cells far from these, so there is always a way further up and down.
    sizes.insert((Rational::fromDecimal(current) * 10).toDouble());
    sizes.insert((Rational::fromDecimal(current) / 10).toDouble());
    menu.clear();
    for (const double size : sizes) {
        QAction* action = menu.addAction(QString::fromStdString(numberText(size)), this,
                                         [this, size] { Editing(document()).setCellSize(size); });
        action->setCheckable(true);
        action->setChecked(size == current);
    }
}

void RayPanel::resizeEvent(QResizeEvent* event) {
    constexpr int leastForCountBeside = 390;
    Panel::resizeEvent(event);
    const bool isNarrow = width() < leastForCountBeside;
    for (const CellMethod method : allCellMethods)
        qobject_cast<QBoxLayout*>(m_cards[method].card->column().itemAt(0)->layout())
            ->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    refresh({});
}

void RayPanel::refresh(Changes changes) {
    if (changes == Change::Playback)
        return;
    constexpr int heightForBoth = 340;
    const Focus& focus = document().focus();
    const Inputs inputs{focus.ray, focus.rayTarget, document().scene().settings,
                        m_lists->isChecked(), height() >= heightForBoth};
    const bool isUnchanged = std::exchange(m_shown, inputs) == inputs;
    const bool isEndless = focus.ray && focus.ray->as<Ray>()->endless;

    m_size->setText(
        tr("Size %1").arg(QString::fromStdString(numberText(inputs.settings.cellSize))));
    m_endless->setChecked(isEndless);
    m_endless->setEnabled(focus.ray != nullptr);
    m_lists->setEnabled(focus.ray != nullptr);
    for (const CellMethod method : allCellMethods)
        m_cards[method].card->setChecked(document().options().shadedCells == method);

    if (!focus.ray)
        advise();
    else if (!isUnchanged || isEndless)
        display(inputs);
}

void RayPanel::display(const Inputs& inputs) {
    const RayFindings findings(inquiryOf(document()), {inputs.ray, inputs.target});
    const auto& [excerpt, differing, hits, grids] = findings.visible();
    const std::vector<ResultCard> results = findings.cards();
    const bool showsGrids = !inputs.showsLists || inputs.isTall;

    for (const CellMethod method : allCellMethods) {
        const MethodCard& card = m_cards[method];
        const ResultCard& result = results.at(static_cast<std::size_t>(method));
        const std::optional<Cell> hit = hits.cell[method];
        card.picture->setVisible(showsGrids);
        card.list->setVisible(inputs.showsLists);
        if (inputs.showsLists)
            card.list->display(excerpt.cells[method], excerpt.counts[method], differing[method],
                               hit);
        if (showsGrids)
            card.picture->display(grids.figure(method), inputs.settings.yAxis, grids.frame());
        card.count->display(result.verdict, groupedText(excerpt.counts[method]));
        card.hit->setVisible(inputs.target && showsGrids);
        card.hit->display(result.reason,
                          hit ? sentence(chalkline::tr("cell {0}"), cellText(*hit)) : "");
        card.hit->setColour(hit ? look::text : look::muted);
    }
    const QString name = shownName(*inputs.ray);
    const Summary summary = findings.summary();
    m_trueHit->display(summary.headline);
    m_trueHit->setColour(inputs.target ? look::text : look::muted);
    m_comparison->display(summary.detail);
    m_comparison->setVisible(showsGrids);
    setSubject(showsGrids && grids.isCloseUp() ? tr("%1, close up").arg(name) : name);
    showBody();
}

} // namespace chalkline
