#include "core/algorithms/bresenham.h"
#include "core/teaching/steps/cell_trace.h"

namespace chalkline {

namespace {

class BresenhamTrace : public CellTrace {
public:
    enum Line { Spans = 1, First, Loop, Straight, Diagonal, Stop };

    explicit BresenhamTrace(const Subject& subject)
        : CellTrace(subject), m_line(bresenhamSetup(m_from, m_to)),
          m_steps([this](const auto& observe) { bresenham(m_from, m_to, observe); },
                  [](std::size_t, const BresenhamStep&) {}) {
        conclude(cellsOf(m_course, CellMethod::Bresenham, m_cellSize));
        m_outcome.work.multiplications = 2; // 2·run and 2·rise, once each.
    }

private:
    std::vector<Value> values(Value error, Value cell) const {
        return {Value::whole("run", m_line.run), Value::whole("rise", m_line.rise),
                std::move(error), std::move(cell)};
    }

    Step opening() const override {
        const std::string text =
            m_line.run == 0
                ? sentence("Both ends of {0} are in the cell {1}, so run and rise are 0.",
                           m_rayName, cellText(m_from))
                : sentence(
                      m_line.steep ? "From {0} to {1} the longer span is in y, so run is {2} and "
                                     "rise is {3}."
                      : m_line.run == m_line.rise
                          ? "From {0} to {1} the spans are equal, so run and rise are both {2}."
                          : "From {0} to {1} the longer span is in x, so run is {2} and rise is "
                            "{3}.",
                      cellText(m_from), cellText(m_to), wholeText(m_line.run),
                      wholeText(m_line.rise));
        return {Spans, text, values(Value::unset("error"), Value::unset("cell"))};
    }

    Step cellStep(std::size_t k) const override {
        const BresenhamStep chosen = m_steps[k];
        const std::vector<Value> now =
            values(Value::whole("error", chosen.error), Value::cell("cell", chosen.cell));
        if (k == 0)
            return {
                First,
                sentence("Plot the start, {0}; the line begins at its centre, so the error is 0.",
                         cellText(chosen.cell)),
                now};
        std::string_view pattern =
            chosen.movedAcross
                ? "The error grows to {0}, past {1}, so go diagonally to {2} and take off {3}."
                : "The error is {0}, under {1}, so go straight on to {2}.";
        if (chosen.tested == m_line.run)
            pattern = chosen.movedAcross ? "The error is exactly {1}, a tie; going backwards a tie "
                                           "moves, so go to {2} and take off {3}."
                                         : "The error is exactly {1}, a tie; going forwards a tie "
                                           "stays, so go straight on to {2}.";
        return {chosen.movedAcross ? Diagonal : Straight,
                sentence(pattern, wholeText(chosen.tested), wholeText(m_line.run),
                         cellText(chosen.cell), wholeText(2 * m_line.run)),
                now};
    }

    Step closing() const override {
        return {Stop, summary(),
                values(Value::whole("error", m_steps[m_cells.size() - 1].error),
                       Value::cell("cell", m_cells.back()))};
    }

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
                               .clearance = m_cellSize,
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
            {"run, rise = long, short span", "plot the start; error = 0", "repeat: error += 2·rise",
             "  if error < run: straight on", "  else diagonal; error −= 2·run",
             "stop at the end cell"},
            explainedBy<BresenhamTrace>};
}

} // namespace chalkline
