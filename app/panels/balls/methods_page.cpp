#include "app/panels/balls/methods_page.h"

#include "app/panels/balls/energy_plot.h"
#include "app/widgets/card.h"
#include "app/widgets/listening.h"
#include "app/widgets/scrubber.h"
#include "app/widgets/text_line.h"
#include "core/numbers/number_text.h"
#include "core/session/document.h"
#include "core/teaching/ball_text.h"

#include <QCheckBox>
#include <QGridLayout>

namespace chalkline {
namespace {

constexpr std::array frameRates{1, 2, 3, 5, 8, 10, 15, 20, 30, 60, 120, 240};

} // namespace

MethodsPage::MethodsPage(BallPlay& balls)
    : m_balls(balls), m_rate(new Scrubber), m_rateText(new TextLine({})),
      m_plot(new EnergyPlot(balls)), m_callout(new Callout),
      m_findings(new TextLine({.lines = 2})) {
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
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(5);
    table->setVerticalSpacing(1);
    const auto addCell = [&](int row, int column, const char* name) {
        auto* cell = new TextLine({.colour = row == 0 ? look::muted : look::text,
                                   .alignment = Qt::AlignRight,
                                   .size = 12});
        cell->setObjectName(name);
        table->addWidget(cell, row, column);
        return cell;
    };
    const std::array<std::pair<QString, int>, 4> columns{
        {{tr("Position"), 102}, {tr("Speed"), 48}, {tr("Bounces"), 52}, {tr("Trouble"), 72}}};
    for (int i = 0; const auto& [title, share] : columns) {
        addCell(0, ++i, "")->display(title);
        table->setColumnStretch(i, share);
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

void MethodsPage::takeChoice() {
    std::vector<BallMethod> ghosts;
    for (const BallMethod method : allBallMethods)
        if (method != BallMethod::Swept &&
            m_rows[static_cast<std::size_t>(method)].box->isChecked())
            ghosts.push_back(method);
    m_balls.setGhosts(std::move(ghosts));
}

/// Each method's first trouble, in the order in which they came.
QString MethodsPage::findings() const {
    const BallRun& run = *m_balls.run();
    std::multimap<std::size_t, QString> found;
    for (const BallMethod method : allBallMethods) {
        const Track* track = run.find(m_balls.setup().haunted, method);
        if (const auto symptoms = track ? symptomsBy(*track, run.frame()) : std::vector<Symptom>();
            !symptoms.empty()) {
            const std::size_t frame = *track->onsetOf(symptoms.front());
            found.emplace(frame, QString::fromStdString(
                                     onsetSentence(method, symptoms.front(), run.timeOf(frame))));
        }
    }
    QStringList sentences;
    for (const auto& entry : found)
        sentences.append(entry.second);
    return sentences.join(' ');
}

void MethodsPage::refresh(const Notation& notation) {
    const BallRun& run = *m_balls.run();
    const RunSetup& setup = m_balls.setup();
    const QSignalBlocker quiet(m_rate);
    m_rate->setValue(static_cast<int>(
        std::lower_bound(frameRates.begin(), frameRates.end(), setup.framesPerSecond) -
        frameRates.begin()));
    m_rateText->display(setup.framesPerSecond == 1
                            ? tr("1 frame a second")
                            : tr("%1 frames a second").arg(setup.framesPerSecond));

    for (const BallMethod method : allBallMethods) {
        const MethodRow& row = m_rows[static_cast<std::size_t>(method)];
        const Track* track = run.find(setup.haunted, method);
        row.box->setChecked(track != nullptr);
        const QString style =
            "QCheckBox { font-weight: 500; color: " +
            look::textColour(inkOf(method, run.find(setup.haunted)->ball().colour)).name() + " }";
        if (row.box->styleSheet() != style)
            row.box->setStyleSheet(style);
        if (!track) {
            for (TextLine* cell : {row.position, row.speed, row.bounces, row.symptom})
                cell->display(QString());
            continue;
        }
        const BallState& state = track->frames()[run.frame()].state;
        const std::vector<Symptom> symptoms = symptomsBy(*track, run.frame());
        const Shown position = showMeasured(state.ball.at, notation);
        const Shown speed = showMeasured(length(state.ball.velocity), notation);
        row.position->display(position.alone(), position.text);
        row.speed->display(speed.alone(), "≈ " + fixedText(length(state.ball.velocity), 0));
        row.bounces->display(wholeText(state.bounces));
        row.symptom->display(symptoms.empty() ? tr("none")
                                              : QString::fromUtf8(wordFor(symptoms.back())));
        row.symptom->setColour(symptoms.empty() ? look::muted : look::problem);
    }

    const QString trouble = run.problem() ? explained(*run.problem()) : findings();
    m_callout->setNeedsAttention(!trouble.isEmpty());
    if (!trouble.isEmpty())
        m_findings->display(trouble);
    else if (setup.ghosts.empty())
        m_findings->display(tr("Tick other methods to run them beside this ball, as ghosts."));
    else
        m_findings->display(tr("No method has tunnelled, stuck or gained energy yet. Try fewer "
                               "frames, or a faster ball."));
    m_plot->update();
}

} // namespace chalkline
