#include "app/panels/classroom/board_panels.h"

#include "app/widgets/text_line.h"
#include "core/text/words.h"

#include <QBoxLayout>

namespace chalkline {

ResultsBoard::ResultsBoard(Document& document) : Panel(document, tr("Results"), "resultsBoard") {
    constexpr std::size_t mostRows = 16;
    pinOpen();
    body().setSpacing(6);
    while (m_rows.size() < mostRows) {
        m_rows.emplace_back(new TextLine({.weight = QFont::DemiBold, .size = 23, .leastSize = 16}),
                            new TextLine({.alignment = Qt::AlignRight, .size = 23}));
        m_rows.back().second->setObjectName("headlineValue");
        auto* row = new QHBoxLayout;
        row->addWidget(m_rows.back().first);
        row->addWidget(m_rows.back().second, 1);
        body().addLayout(row);
        for (TextLine* line : {m_rows.back().first, m_rows.back().second}) {
            line->setMinimumHeight(14); // Where room is short the type gets smaller.
            line->setMaximumHeight(36);
        }
    }
    body().addStretch();
}

bool ResultsBoard::isRelevant() const {
    const Presentation& presentation = document().presentation();
    return presentation.isOn() && !document().practice().exercise() &&
           !presentation.headlines().empty();
}

void ResultsBoard::mousePressEvent(QMouseEvent* /*event*/) {
    document().presentation().revealNext();
}

void ResultsBoard::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    refresh({});
}

void ResultsBoard::refresh(Changes /*changes*/) {
    const Presentation& presentation = document().presentation();
    const std::vector<Headline> lines = presentation.headlines();
    for (std::size_t i = 0, results = 0; i < m_rows.size(); ++i) {
        const auto [label, value] = m_rows[i];
        label->setVisible(i < lines.size());
        value->setVisible(i < lines.size());
        if (i >= lines.size())
            continue;
        label->display(lines[i].label);
        const bool isShown = lines[i].isGiven || presentation.isRevealed(results++);
        label->setColour(look::textColour(isShown ? lines[i].ink : Ink::Black));
        value->display(isShown ? lines[i].value : "?");
        // The value comes first. A name that is too long for what is left gets smaller, and is cut.
        const int room = contentsRect().width() - 2 * look::panelMargin - body().spacing();
        label->setWidth(
            std::min(label->textWidth(), std::max(room - value->textWidth(), room / 3)));
    }
    setWantedHeight(headerHeight + 12 + 36 * static_cast<int>(lines.size()));
}

StepBoard::StepBoard(Document& document)
    : Panel(document, tr("Steps"), "stepBoard"),
      m_line(new TextLine({.colour = look::accentText, .weight = QFont::DemiBold, .size = 20})),
      m_sentence(
          new TextLine({.alignment = Qt::AlignLeft | Qt::AlignTop, .size = 24, .lines = 2})) {
    m_sentence->setObjectName("boardSentence");
    body().setSpacing(2);
    body().addWidget(m_line);
    body().addWidget(m_sentence);
    setFixedHeight(headerHeight + 104);
}

void StepBoard::refresh(Changes /*changes*/) {
    const Playback& playback = document().playback();
    if (playback.columns().empty())
        return;
    const auto& [algorithm, trace] = playback.columns().at(playback.chosen());
    const Step step = trace->step(playback.positionIn(*trace));
    setSubject(tr("%1, step %2 of %3")
                   .arg(QString::fromStdString(translated(algorithm->title)))
                   .arg(playback.positionIn(*trace))
                   .arg(trace->size() - 1));
    m_line->display(
        QString::fromUtf8(algorithm->pseudocode.at(static_cast<std::size_t>(step.line) - 1))
            .trimmed());
    m_sentence->display(step.text);
    announce(*m_sentence, m_sentence->text());
}

} // namespace chalkline
