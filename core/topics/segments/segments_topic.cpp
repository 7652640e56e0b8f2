#include "core/topics/segments/segments_topic.h"

#include "core/analysis/exact_subjects.h"
#include "core/numbers/sentence.h"
#include "core/teaching/intersection_text.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/algorithms.h"
#include "core/topics/result_json.h"

namespace chalkline {
namespace {

class SegmentFindings : public Findings {
public:
    using Findings::Findings;

    std::string heading() const override {
        return describeIntersection(object(0), object(1), notation());
    }

    std::vector<ResultCard> cards() const override {
        const Intersection::Kind truth = result().kind;
        std::vector<ResultCard> all;
        for (const IntersectionMethod method : allIntersectionMethods) {
            const bool isPitfall = method == IntersectionMethod::HugeSlope;
            if (isPitfall && !inquiry().showsPitfalls)
                continue;
            const IntersectionCard worked =
                intersectionCard(method, object(0), object(1), notation());
            ResultCard card{.title = isPitfall ? tr("Pitfall: huge slope")
                                               : std::string(titleOf(method)),
                            .verdict = verdictOf(worked.result, notation()),
                            .ink = inkOf(worked.result),
                            .isPitfall = isPitfall};
            for (const std::string& line : worked.lines)
                card.rows.push_back({{}, line});
            if (worked.result.kind != truth) {
                card.verdict = sentence(tr("{0}, which is wrong"), card.verdict);
                card.ink = Ink::Vermilion;
            }
            all.push_back(std::move(card));
        }
        return all;
    }

    Summary summary() const override {
        return {heading(),
                verticalRemark(object(0), object(1)),
                {},
                inquiry().showsPitfalls &&
                    hugeSlope(segment(0), segment(1)).result.kind != result().kind};
    }

    std::vector<Headline> headlines() const override {
        std::vector<Headline> lines;
        for (std::size_t i = 0;
             const std::string& line : lineTexts(object(0), object(1), notation())) {
            const Object& each = object(i++);
            lines.push_back({briefName(each), line, inkOfObject(each), true});
        }
        const Intersection answer = result();
        lines.push_back({tr("Answer"), verdictOf(answer, notation()), inkOf(answer)});
        return lines;
    }

    Figure marks() const override {
        return object(0).hidden || object(1).hidden
                   ? Figure{}
                   : intersectionFigureOf(segmentsOf(object(0), object(1)), notation());
    }

    Readings readings() const override {
        constexpr auto none = Intersection::Kind::None;
        const ParametricWorking truth = parametricOf(segmentsOf(object(0), object(1)));
        return {{"meet", truth.result.kind != none},
                {"parallel", truth.lines == Lines::Parallel},
                {"hugeSlopeMeets", hugeSlope(segment(0), segment(1)).result.kind != none}};
    }

    Passage passage() const override {
        Passage text{sentence(tr("Where do {0} and {1} meet?"), object(0).name, object(1).name),
                     {},
                     {heading()}};
        for (const ResultCard& card : cards()) {
            std::string working;
            for (const Row& row : card.rows)
                working += (working.empty() ? "" : "; ") + plainText(row.value);
            text.rows.emplace_back(card.title, working);
        }
        return text;
    }

    json::Value fields() const override {
        return toJson(NamedIntersection{object(0).name, object(1).name, result()});
    }

    std::vector<SheetRow> sheetRows() const override {
        const Intersection answer = result();
        const bool isPoint = answer.kind == Intersection::Kind::Point;
        return {{tr("intersection"),
                 {},
                 isPoint ? std::optional(rounded(answer.shared.from)) : std::nullopt,
                 verdictOf(answer, notation())}};
    }

private:
    const Segment& segment(std::size_t index) const { return *object(index).as<Segment>(); }
    Intersection result() const { return parametricOf(segmentsOf(object(0), object(1))).result; }
};

} // namespace

Topic segmentsTopic() {
    const std::vector kinds{Kind::Segment, Kind::Segment};
    return {.id = "intersection",
            .title = trLater("Intersection"),
            .kinds = kinds,
            .analyse = foundBy<SegmentFindings>,
            .questions = {{Question::SegmentsMeet, trLater("Where do {0} and {1} meet?"), kinds}},
            .algorithms = {entry::slopeIntercept(), entry::parametric(), entry::hugeSlope()},
            .readings = {{"meet", 0}, {"parallel", 0}, {"hugeSlopeMeets", 0}},
            .reportLists = {{"intersections", 2}},
            .panelId = PanelId::Segments,
            .isRelevant = [](const Focus& focus) { return focus.comparesSegments; },
            .advice = [](const std::vector<ObjectPtr>& /*objects*/) -> std::string {
                return tr("Draw two walls (W) to see where they meet.");
            },
            .pitfallCard = trLater("Huge slope"),
            .tasks = {&segmentsTask()}};
}

} // namespace chalkline
