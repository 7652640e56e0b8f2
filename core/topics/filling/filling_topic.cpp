#include "core/topics/filling/filling_topic.h"

#include "core/analysis/exact_subjects.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/watched_trace.h"
#include "core/topics/filling/filling.h"
#include "core/topics/rivals.h"

namespace chalkline {

namespace {

constexpr Ink fillInk = Ink::Sky;

CellPolygon inCells(const Object& object, double cellSize) {
    const Polygon& polygon = *object.as<Polygon>();
    const ExactPlaces places = placesOf(object);
    const Real size = Rational::fromDecimal(cellSize);
    CellPolygon measured{{}, polygon.fillRule};
    for (const Ring& ring : polygon.rings) {
        std::vector<Site>& sites = measured.rings.emplace_back();
        for (const Vec2 corner : ring)
            sites.emplace_back(places.of(corner) / size);
    }
    return measured;
}

/// How many cells its bounds could hold.
double cellsRound(const Object& polygon, double cellSize) {
    const Vec2 size = boundsOf(polygon.shape).size() / cellSize;
    return std::floor(size.x + 1) * std::floor(size.y + 1);
}

std::optional<std::string> pastCellLimit(const Object& polygon, double cellSize) {
    const Box bounds = boundsOf(polygon.shape);
    if (!Box{{}, {}}.grown(cellSize * limits::cellIndex).contains(bounds))
        return sentence(tr("{0} lies too many cells from the origin; choose larger cells"),
                        briefName(polygon));
    if (cellsRound(polygon, cellSize) <= limits::filledCells)
        return std::nullopt;
    return sentence(tr("the box round {0} is over the limit of {1} cells; choose larger cells"),
                    briefName(polygon), groupedText(limits::filledCells));
}

std::optional<std::string> refusalToFill(const Subject& subject) {
    return pastCellLimit(*subject.objects[0], subject.scene.settings.cellSize);
}

std::optional<std::string> refusalToTestCells(const Subject& subject) {
    const Object& polygon = *subject.objects[0];
    const double tests = cellsRound(polygon, subject.scene.settings.cellSize) *
                         static_cast<double>(pointCountOf(polygon.shape));
    if (tests <= limits::edgeFunctions || convexityOfObject(polygon) != Convexity::Convex)
        return refusalToFill(subject);
    return sentence(
        tr("the cells round {0} times its edges are over the limit of {1}; choose larger cells"),
        briefName(polygon), groupedText(limits::edgeFunctions));
}

template <class Moment>
class FillTrace : public WatchedTrace<Moment> {
protected:
    FillTrace(const Subject& subject, std::initializer_list<const char*> variables)
        : WatchedTrace<Moment>(subject, variables), m_cellSize(subject.scene.settings.cellSize),
          m_polygon(inCells(*subject.objects[0], m_cellSize)) {
        this->m_frame = this->m_frame.grown(m_cellSize / 2);
    }

    void finish(const Filling& filling) {
        m_cells = cellsIn(filling.spans);
        this->m_outcome.answer = m_cells;
        this->m_outcome.verdict = trCounted("{0} cell", "{0} cells", m_cells.size());
        this->m_outcome.ink = Ink::Blue;
    }

    mark::Cells cellsMark(std::vector<Cell> cells, Ink ink = fillInk, double opacity = 0.4) const {
        return {std::move(cells), m_cellSize, ink, opacity};
    }

    Step closing() const override {
        return {stage::Done, trCounted("{1} fills {0} cell, and shares none with a neighbour.",
                                       "{1} fills {0} cells, and shares none with a neighbour.",
                                       m_cells.size(), this->name(0))};
    }
    Figure closingFigure() const override { return {{cellsMark(m_cells)}}; }

    double m_cellSize;
    CellPolygon m_polygon;
    std::vector<Cell> m_cells;
};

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

class EdgeFunctionTrace final : public FillTrace<CentreMoment> {
public:
    explicit EdgeFunctionTrace(const Subject& subject)
        : FillTrace(subject, {"x", "y", trLater("signs")}) {
        m_polygon.rings[0] = turningLeft(withoutRepeats(std::move(m_polygon.rings[0])));
        const Filling filling = edgeFunctionFill(m_polygon, counter());
        finish(filling);
        m_outcome.work = {.edges = filling.tests, .multiplications = 2 * filling.tests};
        m_outcome.reason = trCounted("{0} edge tested", "{0} edges tested", filling.tests);
    }

private:
    static constexpr std::size_t mostSignsShown = 8;

    void runAgain(const Watcher<CentreMoment>& watch) const override {
        edgeFunctionFill(m_polygon, watch);
    }

    static const char* signText(int sign) { return sign > 0 ? "+" : sign < 0 ? "−" : "0"; }

    Step opening() const override {
        return {stage::Start, sentence(tr("Each edge of {0} has a function that is + on its inner "
                                          "side. Try them on every centre in the box."),
                                       name(0))};
    }

    mark::Region boxMark() const {
        return sketch::area(cornersOf(m_frame), Ink::Muted, 0,
                            Stroke{Ink::Muted, Weight::Hairline, Dash::Dashed});
    }

    Figure openingFigure() const override {
        const std::vector<Site>& ring = m_polygon.rings[0];
        Figure figure{{boxMark()}};
        for (std::size_t i = 0; i < ring.size() && ring.size() <= mostSignsShown; ++i) {
            const Vec2 a = ring[i].at * m_cellSize;
            const Vec2 b = ring[(i + 1) % ring.size()].at * m_cellSize;
            figure.add(Label{lerp(a, b, 0.5), signText(1), Ink::Blue, quarterTurn(b - a)});
            figure.add(Label{lerp(a, b, 0.5), signText(-1), Ink::Vermilion, quarterTurn(a - b)});
        }
        return figure;
    }

    Step say(const CentreMoment& now) const override {
        std::vector<Value> signs;
        for (const int sign : now.signs.last(std::min(now.signs.size(), mostSignsShown)))
            signs.push_back({"", signText(sign), static_cast<double>(sign)});
        const bool isOnLine = std::count(now.signs.begin(), now.signs.end(), 0) > 0;
        const char* pattern =
            now.isFilled ? (isOnLine ? tr("{0} is on an edge, and the inside is towards +x, or +y "
                                          "if the edge is level. So fill it.")
                                     : tr("Every sign is + at {0}, so fill it."))
            : now.signs.back() < 0 ? tr("A sign is − at {0}, so it is outside.")
                                   : tr("{0} is in line with an edge that leaves its centres to "
                                        "the neighbour, so skip it.");
        return {now.isFilled ? stage::Fill : stage::Skip,
                sentence(pattern, cellText(now.cell)),
                {Value::whole("x", now.cell.column), Value::whole("y", now.cell.row),
                 Value::list("signs", signs)}};
    }

    Figure draw(const CentreMoment& now) const override {
        const std::vector<Site>& ring = m_polygon.rings[0];
        const Vec2 centre = centreOf(now.cell, m_cellSize);
        Figure figure{{boxMark(), cellsMark(cellsIn(now.spans)),
                       cellsMark({now.cell}, now.isFilled ? Ink::Highlight : Ink::Muted, 0.5)}};
        for (std::size_t i = now.signs.size() - std::min(now.signs.size(), mostSignsShown);
             i < now.signs.size(); ++i) {
            const Vec2 a = ring[i].at * m_cellSize;
            const Vec2 b = ring[(i + 1) % ring.size()].at * m_cellSize;
            const bool rejects = !now.isFilled && i + 1 == now.signs.size();
            const Ink ink = rejects ? Ink::Vermilion : Ink::Blue;
            if (rejects)
                figure.add(mark::HalfPlane{a, quarterTurn(a - b), ink, 0.08});
            figure.add(mark::Line{{a, b}, {ink, Weight::Bold}});
            figure.add(Label{lerp(a, b, 0.5), signText(now.signs[i]), ink,
                             quarterTurn(now.signs[i] > 0 ? b - a : a - b)});
        }
        figure.add(mark::Dot{centre, Ink::Black, mark::Dot::Look::Solid, 4});
        return figure;
    }
};

std::unique_ptr<Trace> edgeFunctionTrace(const Subject& subject) {
    if (convexityOfObject(*subject.objects[0]) == Convexity::Convex)
        return std::make_unique<EdgeFunctionTrace>(subject);
    return declined(stage::Start,
                    sentence(tr("{0} is not convex, so cut it into triangles first."),
                             briefName(*subject.objects[0])),
                    tr("not convex"));
}

} // namespace

Topic fillingTopic() {
    using entry::explainedBy;
    using entry::limited;
    using entry::listed;
    static const Question question = newQuestion();
    return topicOf(
        {.id = "filling",
         .title = trLater("Filling"),
         .advice = trLater("Draw a polygon (G) to fill with cells."),
         .form = {.question = question,
                  .pattern = trLater("Which cells does {0} fill?"),
                  .kinds = {Kind::Polygon},
                  .readsWholeScene = true},
         .algorithms = {limited(listed<listings::scanline, explainedBy<ScanlineTrace>>(
                                    "scanline", tr("Scanline"), question),
                                refusalToFill),
                        limited(listed<listings::edgeFunctions, edgeFunctionTrace>(
                                    "edge-functions", tr("Edge functions"), question),
                                refusalToTestCells),
                        limited(listed<listings::fillInclusive, explainedBy<InclusiveTrace>>(
                                    "fill-inclusive", tr("Pitfall: whole outline"), question,
                                    entry::Worth::Pitfall),
                                refusalToFill)},
         .drawn = "scanline",
         .readings = {{"filledCells", 0}, {"extraCells", 0}, {"cellsTwice", 0}}});
}

} // namespace chalkline
