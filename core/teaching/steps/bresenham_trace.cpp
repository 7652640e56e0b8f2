#include "core/algorithms/bresenham.h"
#include "core/numbers/sentence.h"
#include "core/teaching/steps/cell_trace.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

class BresenhamTrace : public CellTrace {
public:
    enum Line { Spans = 1, First, Loop, Straight, Diagonal, Tie };

    explicit BresenhamTrace(const Subject& subject)
        : CellTrace(subject), m_line(bresenhamSetup(m_from, m_to)),
          m_steps(
              [this](const auto& observe) {
                  bresenham(m_from, m_to, Budgeted{observe, m_mostCells});
              },
              [](std::size_t, const BresenhamStep&) {}) {
        conclude(walk(CellMethod::Bresenham));
        m_outcome.work.multiplications = 2; // 2·run and 2·rise, once each.
    }

private:
    /// `error` is what the line of pseudocode compared, and `then` what is left of it afterwards.
    std::vector<Value> values(std::optional<BresenhamStep> chosen) const {
        return {Value::whole(trLater("run"), m_line.run),
                Value::whole(trLater("rise"), m_line.rise),
                chosen ? Value::whole("error", chosen->tested) : Value::unset(trLater("error")),
                chosen && chosen->movedAcross ? Value::whole("then", chosen->error)
                                              : Value::unset(trLater("then")),
                chosen ? Value::cell("cell", chosen->cell) : Value::unset(trLater("cell"))};
    }

    const char* spansPattern() const {
        if (m_line.run == m_line.rise)
            return m_isEndless ? tr("Go from cell {0} towards a far cell on the endless ray, {1}: "
                                    "the spans are equal, so run and rise are both {2}.")
                               : tr("Go from cell {0} to cell {1}: the spans are equal, so run and "
                                    "rise are both {2}.");
        return m_isEndless ? tr("Go from cell {0} towards a far cell on the endless ray, {1}: the "
                                "longer span is in {4}, so run is {2} and rise is {3}.")
                           : tr("Go from cell {0} to cell {1}: the longer span is in {4}, so run "
                                "is {2} and rise is {3}.");
    }

    Step opening() const override {
        const std::string text =
            m_line.run == 0
                ? sentence(tr("Both ends of {0} are in cell {1}, so run and rise are 0."),
                           m_rayName, cellText(m_from))
                : sentence(spansPattern(), cellText(m_from), cellText(m_to), wholeText(m_line.run),
                           wholeText(m_line.rise), m_line.steep ? "y" : "x");
        return {Spans, text, values({})};
    }

    Step cellStep(std::size_t k) const override {
        const BresenhamStep chosen = m_steps[k];
        const auto say = [&](Line line, std::string_view pattern) {
            return Step{line,
                        sentence(pattern, wholeText(chosen.tested), wholeText(m_line.run),
                                 cellText(chosen.cell), wholeText(2 * m_line.run),
                                 m_line.steep ? "y" : "x"),
                        values(chosen)};
        };
        if (k == 0)
            return say(First, tr("Plot the start, cell {2}, and take the line from its centre, so "
                                 "the error is 0."));
        if (chosen.tested == m_line.run)
            return say(Tie, chosen.movedAcross
                                ? tr("The error is exactly {1}, a tie, so side with the end of "
                                     "smaller {4}: go to {2} and take off {3}.")
                                : tr("The error is exactly {1}, a tie, so side with the end of "
                                     "smaller {4}: straight on to {2}."));
        return chosen.movedAcross
                   ? say(Diagonal,
                         tr("The error grows to {0}, past {1}, so go diagonally to {2} and "
                            "take off {3}."))
                   : say(Straight, tr("The error is {0}, under {1}, so go straight on to {2}."));
    }

    Step closing() const override { return {Loop, summary(), values(m_steps[m_cells.size() - 1])}; }

    void addCellMarks(Figure& figure, std::size_t k, double progress) const override {
        figure.add(centreLine());
        if (k == 0)
            return;
        const BresenhamStep chosen = m_steps[k];
        figure.add(mark::Cells{{chosen.cell, chosen.rejected},
                               m_cellSize,
                               Ink::Highlight,
                               1,
                               mark::Cells::Look::Outlined});
        const auto run = static_cast<double>(m_line.run);
        const double error = static_cast<double>(chosen.tested) -
                             2 * static_cast<double>(m_line.rise) * (1 - progress);
        figure.add(mark::Gauge{.at = lerp(centre(chosen.cell), centre(chosen.rejected), 0.5),
                               .side = -centreOf(m_line.across, 1),
                               .clearance = 1.8 * m_cellSize,
                               .range = {-run, 3 * run},
                               .value = error,
                               .threshold = run,
                               .valueText = sentence(tr("error {0}"), wholeText(chosen.tested)),
                               .thresholdText = sentence(tr("run {0}"), wholeText(m_line.run))});
    }

    BresenhamSetup m_line;
    Replay<BresenhamStep> m_steps;
};

} // namespace

Algorithm entry::bresenham() {
    return {"bresenham",
            tr("Bresenham"),
            Question::CellsCovered,
            {tr("run, rise = long, short span"), tr("plot the start; error = 0"),
             tr("each cell: error += 2·rise"), tr("  under run: straight on"),
             tr("  over: diagonal, −= 2·run"), tr("  tie: keep to the low end")},
            explainedBy<BresenhamTrace>};
}

} // namespace chalkline
