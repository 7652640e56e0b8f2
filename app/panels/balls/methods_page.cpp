#include "app/panels/balls/methods_page.h"

#include "app/panels/balls/energy_plot.h"
#include "app/widgets/card.h"
#include "app/widgets/listening.h"
#include "app/widgets/scrubber.h"
#include "app/widgets/text_line.h"
#include "core/numbers/number_text.h"
#include "core/session/document.h"
#include "core/session/run_words.h"
#include "core/teaching/ball_text.h"

#include <QCheckBox>
#include <QGridLayout>

namespace chalkline {

namespace {

constexpr std::array stateColumnShares{88, 52, 66, 70};

} // namespace

MethodsPage::MethodsPage(BallPlay& balls)
    : m_balls(balls), m_rate(new Scrubber), m_rateText(new TextLine({})),
      m_plot(new EnergyPlot(balls)), m_callout(new Callout),
      m_findings(new TextLine({.lines = 2, .mayGrow = true})) {
    m_rate->setObjectName("frameRate");
    m_rate->setAccessibleName(tr("Frames a second"));
    m_rate->setRange(0, frameRates.size() - 1);
    m_rate->setPageStep(1);
    connect(m_rate, &QSlider::valueChanged, this, [this](int index) {
        m_balls.setFramesPerSecond(frameRates.at(static_cast<std::size_t>(index)));
    });
    m_rateText->setWidth(142);
    auto* rate = new QHBoxLayout;
    rate->addWidget(m_rateText);
    rate->addWidget(m_rate, 1);

    m_findings->setObjectName("findings");
    m_callout->add(m_findings);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(rate);
    column->addLayout(makeTable());
    column->addWidget(m_plot, 1);
    column->addWidget(m_callout);
}

QLayout* MethodsPage::makeTable() {
    auto* table = m_table = new QGridLayout;
    table->setHorizontalSpacing(5);
    table->setVerticalSpacing(1);
    const auto addCell = [&](int row, int column, const char* name) {
        auto* cell = new TextLine({.colour = row == 0 ? look::muted : look::text,
                                   .alignment = Qt::AlignRight,
                                   .size = 12,
                                   .leastSize = 10});
        cell->setObjectName(name);
        table->addWidget(cell, row, column);
        return cell;
    };
    for (int i = 0; const char* title : methodStateTitles()) {
        table->setColumnStretch(i + 1, stateColumnShares.at(static_cast<std::size_t>(i)));
        addCell(0, ++i, "")->display(QString(title));
    }
    for (const BallMethod method : allBallMethods) {
        const int row = static_cast<int>(method) + 1;
        const MethodRow parts{new QCheckBox(QString::fromUtf8(titleOf(method))),
                              addCell(row, 1, "ballPosition"), addCell(row, 2, "ballSpeed"),
                              addCell(row, 3, "ballBounces"), addCell(row, 4, "ballTrouble")};
        parts.box->setToolTip(look::plainToolTip(QString::fromUtf8(summaryOf(method))));
        parts.box->setFocusPolicy(Qt::TabFocus);
        connect(parts.box, &QCheckBox::clicked, this, &MethodsPage::takeChoice);
        table->addWidget(parts.box, row, 0);
        m_rows.push_back(parts);
    }
    return table;
}

// The canvas shows where each ball is, so that column is the one to go.
void MethodsPage::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int leastForPositions = 350;
    const bool hasRoom = width() >= leastForPositions;
    m_table->setColumnStretch(1, hasRoom ? stateColumnShares.front() : 0);
    for (int row = 0; row < m_table->rowCount(); ++row)
        m_table->itemAtPosition(row, 1)->widget()->setVisible(hasRoom);
}

void MethodsPage::takeChoice() {
    std::vector<BallMethod> ghosts;
    for (const BallMethod method : allBallMethods)
        if (method != BallMethod::Swept &&
            m_rows[static_cast<std::size_t>(method)].box->isChecked())
            ghosts.push_back(method);
    m_balls.setGhosts(std::move(ghosts));
}

void MethodsPage::refresh(const Notation& notation) {
    const BallRun& run = *m_balls.run();
    const RunSetup& setup = m_balls.setup();
    const QSignalBlocker quiet(m_rate);
    m_rate->setValue(static_cast<int>(
        std::lower_bound(frameRates.begin(), frameRates.end(), setup.framesPerSecond) -
        frameRates.begin()));
    m_rateText->display(frameRateText(setup.framesPerSecond));

    for (const BallMethod method : allBallMethods) {
        const MethodRow& row = m_rows[static_cast<std::size_t>(method)];
        const auto state = stateOf(method, m_balls, notation);
        row.box->setChecked(state.has_value());
        const QString style =
            "QCheckBox { font-weight: 500; color: " +
            look::textColour(inkOf(method, run.find(setup.haunted)->ball().colour)).name() + " }";
        if (row.box->styleSheet() != style)
            row.box->setStyleSheet(style);
        if (!state) {
            for (TextLine* cell : {row.position, row.speed, row.bounces, row.symptom})
                cell->display(QString());
            continue;
        }
        row.position->display(state->position.alone(), state->position.text);
        row.speed->display(state->speed.alone(),
                           "≈ " +
                               state->speed.text.substr(0, state->speed.text.find_first_of(".,")));
        row.bounces->display(state->bounces);
        row.symptom->display(state->trouble);
        row.symptom->setColour(state->isInTrouble ? look::problem : look::muted);
    }

    const Message remark = runRemark(m_balls);
    m_callout->setNeedsAttention(remark.tone != Tone::Advice);
    m_findings->display(remark.text);
    m_plot->update();
}

} // namespace chalkline
