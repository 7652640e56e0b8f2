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

/// The scene with a slider for each reading that the check names and no object has taken.
Scene withReadings(const std::string& check, const Situation& situation) {
    Readings readings{{"finished", situation.isOnLastStep},
                      {"yDown", situation.scene.settings.yAxis == YAxis::Down}};
    readContainment(readings, situation.focus);
    readRay(readings, situation.scene, situation.focus);
    readSegments(readings, situation.focus);
    readRun(readings, situation.run);
    Scene scene = situation.scene;
    for (const auto& [name, value] : readings)
        if (check.find(name) != std::string::npos && !scene.findByName(name))
            scene.add({name, Slider{value, value, value}});
    return scene;
}

Result<Quantity> sideOf(const std::string& text, const Scene& scene) {
    const Evaluation evaluation = evaluateIn(scene, parseExpression(text));
    if (evaluation.fault)
        return Error{{}, evaluation.fault->message};
    return evaluation.value;
}

/// The sign of a difference. One that has been rounded is zero if it is within that rounding.
int signOfDifference(const Real& difference) {
    constexpr double rounding = 1e-9;
    return !difference.isExact() && std::abs(difference.toDouble()) < rounding ? 0
                                                                               : difference.sign();
}

Result<bool> clauseHolds(std::string clause, const Scene& scene) {
    struct Relation {
        std::string_view symbol;
        std::array<bool, 3> holdsFor; ///< Less, equal and greater.
    };
    constexpr std::array<Relation, 9> relations{{{"!=", {true, false, true}},
                                                 {"≠", {true, false, true}},
                                                 {"<=", {true, true, false}},
                                                 {"≤", {true, true, false}},
                                                 {">=", {false, true, true}},
                                                 {"≥", {false, true, true}},
                                                 {"=", {false, true, false}},
                                                 {"<", {true, false, false}},
                                                 {">", {false, false, true}}}};
    const auto isUsed = [&](const Relation& relation) {
        return clause.find(relation.symbol) != std::string::npos;
    };
    clause.erase(0, clause.find_first_not_of(' '));
    const bool isNegated = clause.starts_with("not ");
    clause.erase(0, isNegated ? 4 : 0);
    if (std::none_of(relations.begin(), relations.end(), isUsed))
        clause += " != 0";

    const Relation& relation = *std::find_if(relations.begin(), relations.end(), isUsed);
    const std::size_t at = clause.find(relation.symbol);
    const auto left = sideOf(clause.substr(0, at), scene);
    const auto right = sideOf(clause.substr(at + relation.symbol.size()), scene);
    if (!left || !right)
        return left ? right.error() : left.error();
    if (std::holds_alternative<Undefined>(*left) || std::holds_alternative<Undefined>(*right))
        return false;
    if (left->index() != right->index())
        return Error{{}, "a vector cannot be compared with a number"};

    int sign = 0;
    if (const auto* number = std::get_if<Number>(&*left)) {
        const auto& other = std::get<Number>(*right);
        sign =
            signOfDifference(number->isAngle || other.isAngle ? number->degrees() - other.degrees()
                                                              : number->value - other.value);
    } else if (relation.holdsFor[0] != relation.holdsFor[2]) {
        return Error{{}, "vectors are only equal or not; compare their lengths, as in |u| < |v|"};
    } else {
        const RealVec2 difference = std::get<RealVec2>(*left) - std::get<RealVec2>(*right);
        sign = signOfDifference(difference.x) != 0 || signOfDifference(difference.y) != 0 ? 1 : 0;
    }
    return relation.holdsFor.at(sign + 1) != isNegated;
}

} // namespace

Result<bool> holds(const std::string& check, const Situation& situation) {
    constexpr std::string_view joint = " and ";
    const Scene scene = withReadings(check, situation);
    bool allHold = true;
    for (std::size_t start = 0; start <= check.size();) {
        const std::size_t end = std::min(check.find(joint, start), check.size());
        auto outcome = clauseHolds(check.substr(start, end - start), scene);
        if (!outcome)
            return outcome;
        allHold = allHold && *outcome;
        start = end + joint.size();
    }
    return allHold;
}

} // namespace chalkline
