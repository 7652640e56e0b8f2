#include "core/classroom/task_check.h"

#include "core/algorithms/dda.h"
#include "core/algorithms/intersection.h"
#include "core/analysis/report.h"
#include "core/formula/scene_formulas.h"
#include "core/teaching/steps/algorithm_table.h"

namespace chalkline {
namespace {

using Readings = std::map<std::string, double>;

void readContainment(Readings& readings, const Focus& focus) {
    const bool isAsked = focus.point && focus.polygon;
    const Containment result =
        isAsked ? analyseContainment(*focus.polygon->as<Polygon>(), focus.point->as<Point>()->at)
                : Containment{};
    readings.insert({{"crossings", result.crossing.count},
                     {"turns", result.winding.number},
                     {"inside", result.crossing.location == Location::Inside},
                     {"onEdge", result.crossing.location == Location::Boundary},
                     {"convexSaysInside", result.convex.location == Location::Inside},
                     {"convexSaysOutside", isAsked && result.convex.location == Location::Outside},
                     {"isConvex", isAsked && result.convex.applies()}});
}

void readRay(Readings& readings, const Scene& scene, const Focus& focus) {
    RayCells cells;
    RayHits hits;
    std::vector<Cell> truncated;
    if (focus.ray) {
        const Ray& ray = *focus.ray->as<Ray>();
        cells = cellsOf(courseOf(ray, scene, defaultView(scene)), scene.settings.cellSize);
        if (focus.rayTarget)
            hits =
                analyseHits(ray, cells, *focus.rayTarget->as<Polygon>(), scene.settings.cellSize);
        truncated =
            std::get<std::vector<Cell>>(findAlgorithm("dda-truncating")
                                            ->trace({{focus.ray}, scene, defaultView(scene)})
                                            ->outcome()
                                            .answer);
    }
    const auto countOf = [](const std::vector<Cell>& some) {
        return static_cast<double>(some.size());
    };
    readings.insert(
        {{"cells", countOf(cells[CellMethod::Bresenham])},
         {"touchedCells", countOf(cells[CellMethod::Traversal])},
         {"ddaDiffers",
          countOf(cellsMissingFrom(cells[CellMethod::Dda], cells[CellMethod::Bresenham]))},
         {"truncationErrors", countOf(cellsMissingFrom(truncated, cells[CellMethod::Dda]))},
         {"cellHit", hits.cell[CellMethod::Bresenham].has_value()},
         {"trueHit", hits.exact.has_value()},
         {"hitAt", hits.exact ? hits.exact->t.toDouble() : -1}});
}

void readSegments(Readings& readings, const Focus& focus) {
    ParametricWorking truth;
    SlopeWorking pitfall;
    if (focus.secondSegment) {
        truth = parametric(*focus.firstSegment->as<Segment>(), *focus.secondSegment->as<Segment>());
        pitfall =
            hugeSlope(*focus.firstSegment->as<Segment>(), *focus.secondSegment->as<Segment>());
    }
    readings.insert({{"meet", truth.result.kind != Intersection::Kind::None},
                     {"parallel", truth.lines == Lines::Parallel},
                     {"hugeSlopeMeets", pitfall.result.kind != Intersection::Kind::None}});
}

void readRun(Readings& readings, const BallRun* run) {
    readings.insert({{"bounces", 0},
                     {"missedBounces", 0},
                     {"tunnelled", 0},
                     {"stuck", 0},
                     {"gainedEnergy", 0},
                     {"scored", run && run->goalFrame() && run->goalFrame() <= run->frame()}});
    if (!run)
        return;
    const auto raise = [&](const char* name, double value) {
        readings[name] = std::max(readings[name], value);
    };
    const auto bouncesOf = [&](const Track& track) {
        return static_cast<double>(track.frames()[run->frame()].state.bounces);
    };
    for (const Track& track : run->tracks()) {
        const auto shows = [&](Symptom symptom) {
            return track.onsetOf(symptom) && track.onsetOf(symptom) <= run->frame() ? 1 : 0;
        };
        const double reference = bouncesOf(*run->find(track.ball().id));
        raise("bounces", reference);
        raise("missedBounces", reference - bouncesOf(track));
        raise("tunnelled", shows(Symptom::Tunnels));
        raise("stuck", shows(Symptom::Sticks));
        raise("gainedEnergy", shows(Symptom::GainsEnergy));
    }
}

Readings readingsOf(const Situation& situation) {
    Readings readings{{"finished", situation.isOnLastStep},
                      {"yDown", situation.scene.settings.yAxis == YAxis::Down}};
    readContainment(readings, situation.focus);
    readRay(readings, situation.scene, situation.focus);
    readSegments(readings, situation.focus);
    readRun(readings, situation.run);
    return readings;
}

/// The scene with a slider for each reading that the check names and no object has taken.
Scene withReadings(const Expression& check, const Situation& situation) {
    Scene scene = situation.scene;
    std::optional<Readings> readings; // They cost a whole analysis, and most checks need none.
    for (const Node& node : check.nodes) {
        if (node.operation != Operation::Name || scene.findByName(node.text))
            continue;
        if (!readings)
            readings = readingsOf(situation);
        const auto found = readings->find(node.text);
        if (found == readings->end())
            break;
        scene.add({node.text, Slider{found->second, found->second, found->second}});
    }
    return scene;
}

} // namespace

Result<bool> holds(const std::string& check, const Situation& situation) {
    const Expression condition = parseIn(situation.scene, check, Grammar::Condition);
    return holdsIn(withReadings(condition, situation), condition);
}

} // namespace chalkline
