#include "core/topics/containment/containment_findings.h"

#include "core/numbers/sentence.h"
#include "core/teaching/containment_figures.h"
#include "core/teaching/steps/listed.h"
#include "core/topics/result_json.h"

namespace chalkline {

const Containment& ContainmentFindings::result() const {
    if (!m_result)
        m_result = containmentOf(object(0), object(1));
    return *m_result;
}

std::string ContainmentFindings::subject() const {
    return sentence(tr("Is {0} in {1}?"), briefName(object(0)), briefName(object(1)));
}

std::string ContainmentFindings::heading() const {
    return subject() + " " + summary().headline;
}

std::vector<ResultCard> ContainmentFindings::cards() const {
    const Box frame = containmentFrame(*objects()[1]->as<Polygon>(), objects()[0]->as<Point>()->at);
    std::vector<ResultCard> all;
    for (const ContainmentMethod method : allContainmentMethods) {
        const Verdict verdict = verdictOf(method, result(), notation());
        const auto draw = [method, frame, point = objects()[0], polygon = objects()[1]] {
            return Thumbnail{containmentCardFigure(method, point, polygon), frame};
        };
        all.push_back({.title = std::string(titleOf(method)),
                       .thumbnail = draw,
                       .verdict = std::string(locationWord(verdict.location)),
                       .reason = verdict.reason,
                       .symbol = std::string(locationSymbol(verdict.location)),
                       .ink = verdict.applies ? inkOf(verdict.location) : Ink::Muted});
    }
    if (inquiry().showsPitfalls)
        all.push_back(pitfallCard());
    return all;
}

ResultCard ContainmentFindings::pitfallCard() const {
    const auto trace =
        entry::crossingBothEnds().trace({objects(), inquiry().scene, {}, notation()});
    return {.title = tr("Pitfall: an edge owns both ends"),
            .verdict = trace->outcome().verdict,
            .reason = trace->step(trace->size() - 1).text,
            .ink = trace->outcome().ink,
            .isPitfall = true};
}

Summary ContainmentFindings::summary() const {
    Comparison comparison = compareVerdicts(result(), briefName(object(0)), briefName(object(1)));
    return {std::move(comparison.headline), std::move(comparison.detail),
            convexityWarning(result().convex.convexity, trAs("the polygon", "it")),
            comparison.needsAttention};
}

Readings ContainmentFindings::readings() const {
    const auto& [crossing, winding, convex] = result();
    return {{"crossings", crossing.count},
            {"turns", winding.number},
            {"inside", crossing.location == Location::Inside},
            {"onEdge", crossing.location == Location::Boundary},
            {"convexSaysInside", convex.location == Location::Inside},
            {"convexSaysOutside", convex.location == Location::Outside},
            {"isConvex", convex.applies()}};
}

Passage ContainmentFindings::passage() const {
    const std::string& point = object(0).name;
    const std::string& polygon = object(1).name;
    const Comparison comparison = compareVerdicts(result(), point, polygon);
    return {sentence(tr("Is {0} inside {1}?"), point, polygon),
            Findings::passage().rows,
            {comparison.headline, comparison.detail}};
}

json::Value ContainmentFindings::fields() const {
    return json::Object()
        .add("point", json::string(object(0).name))
        .add("polygon", json::string(object(1).name))
        .add("crossing", toJson(result().crossing))
        .add("winding", toJson(result().winding))
        .add("convex", toJson(result().convex));
}

std::vector<SheetRow> ContainmentFindings::sheetRows() const {
    const auto row = [](const char* quantity, Location location, std::optional<double> count) {
        return SheetRow{quantity,
                        location == Location::Boundary ? std::nullopt : count,
                        {},
                        std::string(locationWord(location))};
    };
    const auto& [crossing, winding, convex] = result();
    return {row(tr("crossing number"), crossing.location, crossing.count),
            row(tr("winding number"), winding.location, winding.number),
            row(convex.applies() ? tr("convex test") : tr("convex test (does not apply)"),
                convex.location, std::nullopt)};
}

} // namespace chalkline
