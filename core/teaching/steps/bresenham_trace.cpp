#include "core/algorithms/bresenham.h"
#include "core/teaching/steps/cell_trace.h"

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
        return {Value::whole("run", m_line.run), Value::whole("rise", m_line.rise),
                chosen ? Value::whole("error", chosen->tested) : Value::unset("error"),
                chosen && chosen->movedAcross ? Value::whole("then", chosen->error)
                                              : Value::unset("then"),
                chosen ? Value::cell("cell", chosen->cell) : Value::unset("cell")};
    }

    Step opening() const override {
        std::string_view pattern =
            m_line.steep ? "Go {0}: the longer span is in y, so run is {1} and rise is {2}."
                         : "Go {0}: the longer span is in x, so run is {1} and rise is {2}.";
        if (m_line.run == m_line.rise)
            pattern = "Go {0}: the spans are equal, so run and rise are both {1}.";
        const std::string text =
            m_line.run == 0
                ? sentence("Both ends of {0} are in cell {1}, so run and rise are 0.", m_rayName,
                           cellText(m_from))
                : sentence(pattern, route(), wholeText(m_line.run), wholeText(m_line.rise));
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
            return say(
                First,
                "Plot the start, cell {2}, and take the line from its centre, so the error is 0.");
        if (chosen.tested == m_line.run)
            return say(Tie, chosen.movedAcross
                                ? "The error is exactly {1}, a tie, so side with the end of "
                                  "smaller {4}: go to {2} and take off {3}."
                                : "The error is exactly {1}, a tie, so side with the end of "
                                  "smaller {4}: straight on to {2}.");
        return chosen.movedAcross
                   ? say(Diagonal, "The error grows to {0}, past {1}, so go diagonally to {2} and "
                                   "take off {3}.")
                   : say(Straight, "The error is {0}, under {1}, so go straight on to {2}.");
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
                               .valueText = sentence("error {0}", wholeText(chosen.tested)),
                               .thresholdText = sentence("run {0}", wholeText(m_line.run))});
    }

    BresenhamSetup m_line;
    Replay<BresenhamStep> m_steps;
};

} // namespace

Algorithm entry::bresenham() {
    return {"bresenham",
            "Bresenham",
            Question::CellsCovered,
            {"run, rise = long, short span", "plot the start; error = 0",
             "each cell: error += 2·rise", "  under run: straight on", "  over: diagonal, −= 2·run",
             "  tie: keep to the low end"},
            explainedBy<BresenhamTrace>};
}

} // namespace chalkline
