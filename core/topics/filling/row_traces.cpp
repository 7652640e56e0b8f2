// The scanline, and the pitfall that also goes row by row.

#include "core/geometry/vector_math.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/teaching/object_figure.h"
#include "core/topics/filling/fill_trace.h"

namespace chalkline {

namespace {

class RowTrace : public FillTrace<RowMoment> {
protected:
    RowTrace(const Subject& subject, OnOutline outline,
             std::initializer_list<const char*> variables)
        : FillTrace(subject, variables), m_outline(outline) {
        const Filling filling = scanlineFill(m_polygon, outline, counter());
        finish(filling);
        m_crossings = filling.tests;
    }

    void runAgain(const Watcher<RowMoment>& watch) const final {
        scanlineFill(m_polygon, m_outline, watch);
    }

    static Real crossingAt(const RowCrossing& edge, std::int64_t row) {
        const RealVec2 along = edge.high->exactly - edge.low->exactly;
        return edge.low->exactly.x + (row - edge.low->exactly.y) * along.x / along.y;
    }

    /// "1 to 4, 7", or empty.
    static std::string columnsText(const RowMoment& now) {
        constexpr std::size_t mostSaid = 4;
        const auto spans = now.spans.subspan(now.firstNew);
        std::string columns;
        for (const CellSpan& span : spans.first(std::min(spans.size(), mostSaid)))
            columns +=
                (columns.empty() ? "" : ", ") +
                (span.end - span.first == 1
                     ? wholeText(span.first)
                     : sentence(tr("{0} to {1}"), wholeText(span.first), wholeText(span.end - 1)));
        return spans.size() > mostSaid ? columns + ", …" : columns;
    }

    Figure draw(const RowMoment& now) const override {
        const double y = static_cast<double>(now.row) * m_cellSize;
        Figure figure{{cellsMark(cellsIn(now.spans.first(now.firstNew))),
                       cellsMark(cellsIn(now.spans.subspan(now.firstNew)), Ink::Highlight, 0.5),
                       mark::Guide{{0, y},
                                   {1, 0},
                                   mark::Guide::Extent::BothWays,
                                   {Ink::Black, Weight::Thin, Dash::Dashed}}}};
        for (const RowCrossing& edge : now.active) {
            const Vec2 low = edge.low->at * m_cellSize;
            const Vec2 high = edge.high->at * m_cellSize;
            figure.add(mark::Line{{low, high}, {Ink::Blue, Weight::Bold}});
            figure.add(mark::Dot{lerp(low, high, (y - low.y) / (high.y - low.y)), Ink::Black,
                                 mark::Dot::Look::Solid, 4});
        }
        return figure;
    }

    std::size_t m_crossings = 0;

private:
    OnOutline m_outline;
};

class ScanlineTrace final : public RowTrace {
public:
    explicit ScanlineTrace(const Subject& subject)
        : RowTrace(subject, OnOutline::Shared, {"y", trLater("crossings")}) {
        m_outcome.work.edges = m_outcome.work.multiplications = m_outcome.work.divisions =
            m_crossings;
        m_outcome.reason = trCounted("{0} crossing", "{0} crossings", m_crossings);
        m_outcome.readings = {{"filledCells", m_cells.size()}};
    }

private:
    Step opening() const override {
        return {stage::Start, sentence(tr("Take the rows of {0} in turn. An edge is active from "
                                          "its least y to just short of its greatest."),
                                       name(0))};
    }

    Step say(const RowMoment& now) const override {
        constexpr std::size_t mostListed = 8;
        std::vector<Value> xs;
        for (const RowCrossing& edge : now.active.first(std::min(now.active.size(), mostListed)))
            xs.push_back(value("", crossingAt(edge, now.row)));
        std::sort(xs.begin(), xs.end(), [](const Value& a, const Value& b) {
            return std::get<double>(a.datum) < std::get<double>(b.datum);
        });
        const std::string columns = columnsText(now);
        const std::string row = wholeText(now.row);
        const std::size_t count = now.active.size();
        return {columns.empty() ? stage::Measure : stage::Fill,
                count == 0
                    ? sentence(tr("No edge is active in row {0}, so nothing is filled."), row)
                : columns.empty()
                    ? trCounted("Row {1} crosses {0} active edge, but no centre lies in a span.",
                                "Row {1} crosses {0} active edges, but no centre lies in a span.",
                                count, row)
                    : trCounted("Row {1} crosses {0} active edge. Between them, fill x = {2}.",
                                "Row {1} crosses {0} active edges. Between them, fill x = {2}.",
                                count, row, columns),
                {Value::whole("y", now.row), Value::list("crossings", xs)}};
    }
};

class InclusiveTrace final : public RowTrace {
public:
    explicit InclusiveTrace(const Subject& subject) : RowTrace(subject, OnOutline::Filled, {"y"}) {
        constexpr std::size_t mostNeighbours = 12;
        const auto [low, high] = m_polygon.range();
        m_outcome.work = {.centres = momentCount() *
                                     static_cast<std::size_t>(high.column + 1 - low.column),
                          .countsArithmetic = false};
        const Object& own = *subject.objects[0];
        const std::vector<Cell> right = cellsIn(scanlineFill(m_polygon).spans);
        std::set_difference(m_cells.begin(), m_cells.end(), right.begin(), right.end(),
                            std::back_inserter(m_extra), isEarlier);
        std::size_t neighbours = 0;
        for (const ObjectPtr& other : subject.scene.objects())
            if (other->kind() == Kind::Polygon && !other->hidden && other->id != own.id &&
                boundsOf(other->shape).meets(m_frame) && !pastCellLimit(*other, m_cellSize) &&
                ++neighbours <= mostNeighbours)
                addNeighbour(inCells(*other, m_cellSize), right);
        std::sort(m_twice.begin(), m_twice.end(), isEarlier);
        m_twice.erase(std::unique(m_twice.begin(), m_twice.end()), m_twice.end());
        m_outcome.reason = m_twice.empty()
                               ? trCounted("{0} too many", "{0} too many", m_extra.size())
                               : trCounted("{0} drawn twice", "{0} drawn twice", m_twice.size());
        m_outcome.ink = m_extra.empty() && m_twice.empty() ? m_outcome.ink : Ink::Vermilion;
        m_outcome.readings = {{"extraCells", m_extra.size()}, {"cellsTwice", m_twice.size()}};
    }

private:
    static bool isEarlier(Cell a, Cell b) {
        return std::pair(a.row, a.column) < std::pair(b.row, b.column);
    }

    /// Cells that both would fill by the right rule too are no fault of this one.
    void addNeighbour(const CellPolygon& other, const std::vector<Cell>& right) {
        const std::vector<Cell> itsRight = cellsIn(scanlineFill(other).spans);
        const auto has = [](const std::vector<Cell>& cells, Cell cell) {
            return std::binary_search(cells.begin(), cells.end(), cell, isEarlier);
        };
        for (const Cell cell : cellsIn(scanlineFill(other, OnOutline::Filled).spans))
            if (has(m_cells, cell) && !(has(right, cell) && has(itsRight, cell)))
                m_twice.push_back(cell);
    }

    Step opening() const override {
        return {stage::Start,
                sentence(tr("Fill every centre that is inside {0}, or anywhere on its outline."),
                         name(0))};
    }

    Step say(const RowMoment& now) const override {
        const std::string columns = columnsText(now);
        return {stage::Fill,
                sentence(columns.empty() ? tr("Row {0} has no such centre.")
                                         : tr("In row {0} that is x = {1}."),
                         wholeText(now.row), columns),
                {Value::whole("y", now.row)}};
    }

    Step closing() const override {
        if (!m_twice.empty())
            return {stage::Done,
                    trCounted("A neighbour claims the same edge, so {0} cell is drawn twice.",
                              "A neighbour claims the same edge, so {0} cells are drawn twice.",
                              m_twice.size())};
        return {stage::Done,
                m_extra.empty()
                    ? tr("No centre is on an edge that a neighbour owns, so here it happens to be "
                         "right.")
                    : trCounted("It fills {0} cell too many, which a neighbour would draw again.",
                                "It fills {0} cells too many, which a neighbour would draw again.",
                                m_extra.size())};
    }

    /// Adds the faults as far as a row.
    Figure withFaults(Figure figure, std::int64_t lastRow) const {
        const auto upTo = [&](std::vector<Cell> cells) {
            std::erase_if(cells, [&](Cell cell) { return cell.row > lastRow; });
            return cells;
        };
        const std::vector<Cell> twice = upTo(m_twice);
        figure.add(
            mark::Cells{upTo(m_extra), m_cellSize, Ink::Vermilion, 1, mark::Cells::Look::Outlined});
        figure.add(cellsMark(twice, Ink::Vermilion, 0.5));
        if (!twice.empty())
            figure.add(Label{centreOf(twice.back(), m_cellSize),
                             tr("drawn twice"),
                             Ink::Vermilion,
                             {1, 1},
                             Label::Role::Value,
                             20});
        return figure;
    }

    Figure draw(const RowMoment& now) const override {
        return withFaults(RowTrace::draw(now), now.row);
    }
    Figure closingFigure() const override {
        return withFaults(RowTrace::closingFigure(), limits::cellIndex);
    }

    std::vector<Cell> m_extra;
    std::vector<Cell> m_twice;
};

} // namespace

std::unique_ptr<Trace> scanlineTrace(const Subject& subject) {
    return std::make_unique<ScanlineTrace>(subject);
}

std::unique_ptr<Trace> inclusiveTrace(const Subject& subject) {
    return std::make_unique<InclusiveTrace>(subject);
}

} // namespace chalkline
