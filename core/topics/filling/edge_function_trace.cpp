#include "core/analysis/exact_subjects.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/number_text.h"
#include "core/teaching/object_figure.h"
#include "core/topics/filling/fill_trace.h"

namespace chalkline {

namespace {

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

} // namespace

std::unique_ptr<Trace> edgeFunctionTrace(const Subject& subject) {
    if (convexityOfObject(*subject.objects[0]) == Convexity::Convex)
        return std::make_unique<EdgeFunctionTrace>(subject);
    return declined(stage::Start,
                    sentence(tr("{0} is not convex, so cut it into triangles first."),
                             briefName(*subject.objects[0])),
                    tr("not convex"));
}

} // namespace chalkline
