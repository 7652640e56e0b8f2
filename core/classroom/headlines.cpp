#include "core/classroom/headlines.h"

#include "core/analysis/report.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/challenge.h"
#include "core/teaching/ball_text.h"
#include "core/teaching/containment_text.h"
#include "core/teaching/intersection_text.h"
#include "core/teaching/math_notation.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/operand.h"
#include "core/teaching/ray_text.h"

namespace chalkline {
namespace {

using Headlines = std::vector<Headline>;

template <class Value>
std::string fullText(const std::optional<Value>& value, const Notation& notation) {
    return value ? plainText(write(*value, notation).inFull()) : "undefined";
}

Headlines vectorHeadlines(const Focus& focus, const Annotations& drawn, const Notation& notation) {
    Headlines lines;
    const auto add = [&]<class Value>(bool isWanted, std::string label,
                                      const std::optional<Value>& value, Ink ink = Ink::Black) {
        if (isWanted)
            lines.push_back({std::move(label), fullText(value, notation), ink});
    };
    using std::optional;
    for (const ObjectPtr& object : {focus.firstVector, focus.secondVector}) {
        if (!object)
            continue;
        const Operand u(*object);
        const bool isAlone = !focus.secondVector;
        add(true, u.name, optional(u.value), u.ink);
        lines.back().isGiven = object->kind() == Kind::Vector;
        add(isAlone, sentence("|{0}|", u.name), optional(magnitude(u.value)), u.ink);
        add(isAlone && !drawn.unitCircle && !drawn.normals, "direction", direction(u.value), u.ink);
        add(drawn.unitCircle, sentence("unit({0})", u.name), normalized(u.value), u.ink);
        add(drawn.normals && object == focus.firstVector, sentence("left({0})", u.name),
            optional(leftNormal(u.value, notation.yAxis)), u.ink);
        add(drawn.normals && object == focus.firstVector, sentence("right({0})", u.name),
            optional(rightNormal(u.value, notation.yAxis)), u.ink);
    }
    if (focus.compared.size() != 2)
        return lines;
    const Operand u(*focus.compared[0]);
    const Operand v(*focus.compared[1]);
    const auto named = [&](std::string_view pattern) { return sentence(pattern, u.name, v.name); };
    const bool showsSum = drawn.sum && !focus.summed.empty();
    add(showsSum, named("{0} + {1}"), optional(u.value + v.value));
    add(showsSum && drawn.lengths, named("|{0} + {1}|"), optional(magnitude(u.value + v.value)));
    add(drawn.difference, named("{0} − {1}"), optional(u.value - v.value));
    add(drawn.dotProduct, named("{0} · {1}"), optional(dot(u.value, v.value)));
    add(drawn.crossProduct, named("{0} × {1}"), optional(cross(u.value, v.value)));
    add(drawn.angle, "angle", angleBetween(u.value, v.value));
    add(drawn.projection, named("{0} on {1}"), projection(u.value, v.value));
    add(drawn.reflection, named("{0} reflected"), reflection(u.value, v.value));
    return lines;
}

Headlines containmentHeadlines(const Focus& focus, const Notation& notation) {
    Headlines lines;
    const Containment result =
        analyseContainment(*focus.polygon->as<Polygon>(), focus.point->as<Point>()->at);
    for (const ContainmentMethod method : allContainmentMethods) {
        const Verdict verdict = verdictOf(method, result, notation);
        lines.push_back({std::string(titleOf(method)),
                         sentence("{0}, {1}", locationWord(verdict.location), verdict.reason),
                         verdict.applies ? inkOf(verdict.location) : Ink::Muted});
    }
    return lines;
}

Headlines rayHeadlines(const Scene& scene, const Focus& focus) {
    const Ray& ray = *focus.ray->as<Ray>();
    const double cellSize = scene.settings.cellSize;
    const RayExcerpt excerpt =
        excerptOf(courseOf(ray, scene, defaultView(scene)), cellSize,
                  focus.rayTarget ? focus.rayTarget->as<Polygon>() : nullptr);
    const RayCells& cells = excerpt.cells;
    const RayHits hits = focus.rayTarget
                             ? analyseHits(ray, cells, *focus.rayTarget->as<Polygon>(), cellSize)
                             : RayHits{};
    Headlines lines;
    for (const CellMethod method : allCellMethods)
        lines.push_back({std::string(titleOf(method)),
                         focus.rayTarget ? cellHitText(hits.cell[method], cellSize)
                                         : counted(excerpt.counts[method], "cell", "cells")});
    if (focus.rayTarget)
        lines.push_back({"True hit", hits.exact ? showDecimal(hits.exact->at).alone() : "none"});
    else
        lines.push_back({"DDA differs in", counted(excerpt.differences, "cell", "cells")});
    return lines;
}

Headlines ballHeadlines(const BallRun& run, const Object& ball) {
    Headlines lines;
    for (const BallMethod method : allBallMethods) {
        const Track* track = run.find(ball.id, method);
        if (!track)
            continue;
        const BallState& state = track->frames()[run.frame()].state;
        const auto symptoms = symptomsBy(*track, run.frame());
        const std::string bounces =
            counted(static_cast<std::size_t>(state.bounces), "bounce", "bounces");
        lines.push_back(
            {std::string(titleOf(method)),
             symptoms.empty()
                 ? sentence("speed {0}, {1}", fixedText(length(state.ball.velocity), 1), bounces)
                 : std::string(wordFor(symptoms.back())),
             inkOf(method, ball.colour)});
    }
    return lines;
}

} // namespace

std::vector<Headline> headlinesOf(PanelId panel, const Scene& scene, const Focus& focus,
                                  const Annotations& constructions, const Notation& notation,
                                  const BallRun* run) {
    if (panel == PanelId::Vectors)
        return vectorHeadlines(focus, constructions, notation);
    if (panel == PanelId::Inside && focus.point && focus.polygon)
        return containmentHeadlines(focus, notation);
    if (panel == PanelId::Rays && focus.ray)
        return rayHeadlines(scene, focus);
    if (panel == PanelId::Collision && run)
        return ballHeadlines(*run, *focus.ball);
    if (const Goal* goal = lockedGoalOf(scene); panel == PanelId::Deflection && goal)
        return {{"Walls", sentence("{0} of {1}", groupedText(playersWallsIn(scene).pieces),
                                   groupedText(goal->walls))}};
    if (panel != PanelId::Segments || !focus.comparesSegments)
        return {};
    const IntersectionCard card = intersectionCard(IntersectionMethod::SlopeIntercept,
                                                   *focus.firstSegment, *focus.secondSegment);
    Headlines lines;
    for (std::size_t i = 0; const ObjectPtr& segment : {focus.firstSegment, focus.secondSegment}) {
        const std::string name = briefName(*segment);
        lines.push_back(
            {name, card.lines.at(i++).substr(name.size() + 2), inkOf(segment->colour), true});
    }
    lines.push_back({"Answer", verdictOf(card.result), inkOf(card.result)});
    return lines;
}

} // namespace chalkline
