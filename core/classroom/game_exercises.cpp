// Exercises on overlap, hulls, triangles, filling, clipping and sight.

#include "core/algorithms/crossing.h"
#include "core/classroom/exercise_drafts.h"
#include "core/geometry/clipping.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/punctuation.h"
#include "core/numbers/sentence.h"
#include "core/teaching/steps/narration.h"
#include "core/text/words.h"
#include "core/topics/filling/filling.h"
#include "core/topics/hull/hull.h"
#include "core/topics/overlap/overlap.h"
#include "core/topics/triangles/triangles.h"

namespace chalkline::draft {

namespace {

std::string pointsText(const std::vector<Vec2>& points) {
    std::string text;
    for (const Vec2 point : points)
        text += (text.empty() ? "" : ", ") + coordinatesText(point);
    return text;
}

std::vector<Cell> inOrderOfColumns(const Filling& filling) {
    std::vector<Cell> cells = cellsIn(filling.spans);
    std::sort(cells.begin(), cells.end());
    return cells;
}

/// Whether every other corner is well clear of the sides of the triangle, so that a sketch decides.
bool isPlainToSee(const EarTrial& trial, const Ring& corners) {
    constexpr double leastClearance = 0.45;
    for (std::size_t k = 0; k < trial.ear.size(); ++k) {
        const Segment side{corners[trial.ear[k]], corners[trial.ear[(k + 1) % trial.ear.size()]]};
        for (const Vec2 p : corners)
            if (p != side.from && p != side.to &&
                length(closestPoint(side, p) - p) < leastClearance)
                return false;
    }
    return true;
}

} // namespace

std::optional<Exercise> leastPush(ExerciseDice& dice) {
    const auto boxFrom = [&](Vec2 corner) {
        return Box{corner, corner + Vec2{dice.whole(3, 6), dice.whole(3, 5)}};
    };
    const Box first = boxFrom({dice.whole(0, 2), dice.whole(0, 1)});
    const Box second = boxFrom(first.min + dice.slanted(3));
    const Ring a = cornersOf(first);
    const Ring b = cornersOf(second);
    const std::vector<Site> own(a.begin(), a.end());
    const std::vector<Site> other(b.begin(), b.end());
    const Shadows across(own, other, {1, 0});
    const Shadows up(own, other, {0, 1});
    const Vec2 x = rounded(across.push());
    const Vec2 y = rounded(up.push());
    if (across.verdict() != Overlap::Overlapping || up.verdict() != Overlap::Overlapping ||
        length(x) == length(y) || first.centre().x == second.centre().x ||
        first.centre().y == second.centre().y)
        return std::nullopt;
    const auto [least, most] = length(x) < length(y) ? std::pair(x, y) : std::pair(y, x);
    return Exercise{
        .prompt = sentence(tr("The box S runs from {0} to {1}, and T from {2} to {3}. Find the "
                              "shortest move of T that leaves them only touching."),
                           coordinatesText(first.min), coordinatesText(first.max),
                           coordinatesText(second.min), coordinatesText(second.max)),
        .scene = sceneWith({Polygon{{a}}, Polygon{{b}}}),
        .asks = Asks::Vector,
        .answer = least,
        .answerText = coordinatesText(least),
        .mistakes = {{Slip::PushReversed, -least,
                      tr("That would free S. To free T, go the opposite way.")},
                     {Slip::PushOnOtherAxis, most,
                      tr("That parts them, but the shadows overlap less on the other axis.")}},
        .algorithm = "sat",
        .tail = second.centre(),
        .working = {sentence(tr("Along x, T must move by {0} to be clear."), numberText(x.x)),
                    sentence(tr("Along y, it must move by {0}."), numberText(y.y)),
                    sentence(tr("The shorter of those is {0}."), coordinatesText(least))}};
}

std::optional<Exercise> hullCorners(ExerciseDice& dice) {
    std::vector<Vec2> points(9);
    for (Vec2& point : points)
        point = {dice.whole(1, 7), dice.whole(1, 5)};
    points = inOrderOfX(points);
    const Polygon hull{{convexHull(points)}};
    std::vector<Vec2> onSides;
    std::copy_if(points.begin(), points.end(), std::back_inserter(onSides), [&](Vec2 p) {
        return crossingNumber(hull, p).location == Location::Boundary &&
               std::count(hull.rings[0].begin(), hull.rings[0].end(), p) == 0;
    });
    const std::size_t corners = hull.rings[0].size();
    if (onSides.empty() || corners < 4)
        return std::nullopt;
    return Exercise{
        .prompt = sentence(tr("How many corners has the convex hull of {0}?"), pointsText(points)),
        .scene = sceneWith({Cloud{points}}),
        .asks = Asks::Number,
        .answer = static_cast<double>(corners),
        .answerText = std::to_string(corners),
        .mistakes = {{Slip::SidePointsCounted, static_cast<double>(corners + onSides.size()),
                      tr("A point in the middle of a side is no corner: the outline does not turn "
                         "there.")}},
        .algorithm = "monotone-chain",
        .working = {sentence(tr("The outline turns at {0}."), pointsText(hull.rings[0])),
                    sentence(tr("It runs straight through {0}."), pointsText(onSides))},
        .isCount = true};
}

std::optional<Exercise> earCount(ExerciseDice& dice) {
    using Event = EarTrial::Event;
    Ring corners(6);
    for (Vec2& corner : corners)
        corner = {dice.whole(0, 7), dice.whole(0, 5)};
    const auto ring = SimpleRing::of(Polygon{{corners}});
    if (!ring || ring->corners() != corners)
        return std::nullopt;
    std::map<Event, std::vector<Vec2>> tips;
    Figure ears;
    for (const EarTrial& trial : trialsOfCorners(*ring)) {
        const auto [a, b, c] = trial.ear;
        if (!isPlainToSee(trial, corners))
            return std::nullopt;
        tips[trial.event].push_back(corners[b]);
        if (trial.event != Event::Clipped)
            continue;
        ears.add(sketch::area({corners[a], corners[b], corners[c]}, Ink::Highlight, 0.1,
                              Stroke{Ink::Highlight, Weight::Thin, Dash::Dashed}));
        ears.add(Label{corners[b], tr("ear"), Ink::Highlight,
                       corners[b] * 2 - corners[a] - corners[c], Label::Role::Value, 10});
        ears.add(mark::Dot{corners[b], Ink::Highlight, mark::Dot::Look::Halo, 9});
    }
    const std::size_t count = tips[Event::Clipped].size();
    if (tips[Event::Spoiled].empty())
        return std::nullopt;
    return Exercise{
        .prompt =
            sentence(tr("A corner is an ear if the triangle that it makes with its neighbours "
                        "lies inside. How many ears has the polygon {0}?"),
                     pointsText(corners)),
        .scene = sceneWith({Polygon{{corners}}}),
        .asks = Asks::Number,
        .answer = static_cast<double>(count),
        .answerText = std::to_string(count),
        .mistakes = {{Slip::SpoiledEarsCounted,
                      static_cast<double>(count + tips[Event::Spoiled].size()),
                      tr("Being convex is not enough: no other corner may be in the triangle.")}},
        .working = {sentence(tr("A dent is no ear, which rules out {0}."),
                             pointsText(tips[Event::NotConvex])),
                    sentence(
                        tr("Nor is a corner whose triangle holds another, which rules out {0}."),
                        pointsText(tips[Event::Spoiled])),
                    sentence(tr("The ears are at {0}."), pointsText(tips[Event::Clipped]))},
        .solution = std::move(ears),
        .isCount = true};
}

std::optional<Exercise> filledCells(ExerciseDice& dice) {
    const Ring ring{{dice.whole(0, 1), dice.whole(0, 1)},
                    {dice.whole(4, 5), dice.whole(0, 2)},
                    {dice.whole(0, 4), dice.whole(3, 4)}};
    const CellPolygon polygon{{{ring.begin(), ring.end()}}};
    const Filling filling = scanlineFill(polygon);
    const std::vector<Cell> cells = inOrderOfColumns(filling);
    std::vector<Cell> inner = cells;
    std::erase_if(inner, [&](Cell cell) {
        return crossingNumber(Polygon{{ring}}, centreOf(cell, 1)).location == Location::Boundary;
    });
    if (inner.empty() || inner == cells)
        return std::nullopt;
    std::string answer;
    for (const Cell cell : cells)
        answer += (answer.empty() ? "" : " ") + cellText(cell);
    std::vector<std::string> working{
        tr("In each row, fill from the left crossing up to just short of the right one.")};
    for (const CellSpan& span : filling.spans)
        working.push_back(sentence(tr("In row {0} that is {1} ≤ x < {2}."), wholeText(span.row),
                                   wholeText(span.first), wholeText(span.end)));
    return Exercise{
        .prompt = sentence(
            tr("Mark the cells that the triangle {0} fills. A centre on the outline "
               "counts only if each edge through it is a left edge or a level bottom edge."),
            pointsText(ring)),
        .scene = sceneWith({Polygon{{ring}}}),
        .asks = Asks::Cells,
        .answer = cells,
        .answerText = answer,
        .mistakes = {{Slip::OutlineFilled,
                      inOrderOfColumns(scanlineFill(polygon, OnOutline::Filled)),
                      tr("You took every centre on the outline. Those on the right or "
                         "on top are a neighbour's.")},
                     {Slip::OutlineLeftOut, inner,
                      tr("You took no centre on the outline, which would leave a "
                         "crack. Those on the left or below count.")}},
        .algorithm = "scanline",
        .working = std::move(working)};
}

std::optional<Exercise> entryIntoBox(ExerciseDice& dice) {
    const Box box{{0, 0}, {dice.whole(4, 6), dice.whole(3, 4)}};
    const Vec2 step = dice.slanted(2);
    const Vec2 through{dice.whole(1, 3), dice.whole(1, 2)};
    const Segment segment{through - step * dice.whole(3, 4), through + step * dice.whole(3, 4)};
    const auto kept = clipSegment(segment, box);
    const Vec2 along = segment.to - segment.from;
    const Vec2 sides{step.x > 0 ? 0 : box.max.x, step.y > 0 ? 0 : box.max.y};
    const Vec2 t{(sides.x - segment.from.x) / along.x, (sides.y - segment.from.y) / along.y};
    if (!kept || std::min(t.x, t.y) <= 0 || kept->to == segment.to)
        return std::nullopt;
    const auto onHalves = [](Vec2 p) {
        return Vec2{std::round(2 * p.x), std::round(2 * p.y)} / 2 + Vec2{};
    };
    const Vec2 entry = onHalves(kept->from);
    return Exercise{
        .prompt =
            sentence(tr("s runs from {0} to {1}. Where does it enter the box from {2} to {3}?"),
                     coordinatesText(segment.from), coordinatesText(segment.to),
                     coordinatesText(box.min), coordinatesText(box.max)),
        .scene = sceneWith({segment, Polygon{{cornersOf(box)}}}),
        .asks = Asks::Point,
        .answer = entry,
        .answerText = coordinatesText(entry),
        .mistakes = {{Slip::ExitForEntry, onHalves(kept->to),
                      tr("That is where it leaves. Start from the first end.")},
                     {Slip::FirstLineForEntry, onHalves(segment.from + along * std::min(t.x, t.y)),
                      tr("There it crosses one side's line, but is still beyond another. Take the "
                         "later of the two.")},
                     {Slip::EndClamped,
                      Vec2{std::clamp(segment.from.x, box.min.x, box.max.x),
                           std::clamp(segment.from.y, box.min.y, box.max.y)},
                      tr("That is the nearest point of the box, but it is not on s. Follow s to "
                         "the box.")}},
        .algorithm = "liang-barsky"};
}

std::optional<Exercise> shadowLength(ExerciseDice& dice) {
    const Segment floor{{0, 0}, {12, 0}};
    const Vec2 light{dice.whole(3, 9), dice.whole(4, 6)};
    const Vec2 start{dice.whole(2, 8), dice.whole(1, 4)};
    const double width = dice.whole(2, 4);
    const Segment wall{start, start + Vec2{width, 0}};
    const double drop = light.y - start.y;
    if (drop < 1)
        return std::nullopt;
    const auto onFloor = [&](Vec2 p) { return light.x + (p.x - light.x) * light.y / drop; };
    const double from = onFloor(wall.from);
    const double to = onFloor(wall.to);
    const auto isNeat = [](double x) { return 2 * x == std::round(2 * x); };
    if (from <= floor.from.x || to >= floor.to.x || !isNeat(from) || !isNeat(to))
        return std::nullopt;
    Scene scene = sceneWith({Point{light}, wall, floor});
    for (std::size_t i = 0; const char* caption : {tr("light"), tr("wall"), tr("floor")}) {
        Object object = *scene.objects()[i++];
        object.style.caption = caption;
        scene.replace(std::move(object));
    }
    Figure shadow{
        {sketch::area({wall.from, wall.to, {to, 0}, {from, 0}}, Ink::Muted, 0.25),
         mark::Line{{{from, 0}, light, {to, 0}}, {Ink::Highlight, Weight::Thin, Dash::Dashed}},
         mark::Line{{{from, 0}, {to, 0}}, {Ink::Highlight, Weight::Bold}}},
        {Label{
            {(from + to) / 2, 0}, tr("shadow"), Ink::Highlight, {0, -1}, Label::Role::Value, 20}}};
    return Exercise{
        .prompt =
            sentence(tr("A light is at {0}, and a wall runs from {1} to {2}. How long is the "
                        "wall's shadow on the floor, the x axis?"),
                     coordinatesText(light), coordinatesText(wall.from), coordinatesText(wall.to)),
        .scene = std::move(scene),
        .asks = Asks::Number,
        .answer = to - from,
        .answerText = numberText(to - from),
        .mistakes =
            {{Slip::ShadowAsLongAsWall, width,
              tr("The rays spread out from the light, so the shadow is longer than the wall.")},
             {Slip::ShadowScaledByGap, width * light.y / start.y,
              tr("Compare the distances from the light: to the floor, and to the wall.")}},
        .working = {sentence(tr("The floor is {0} below the light, and the wall {1}."),
                             numberText(light.y), numberText(drop)),
                    sentence(tr("So the rays past the wall's ends land at {0} and {1}."),
                             coordinatesText({from, 0}), coordinatesText({to, 0})),
                    sentence(tr("The shadow between them is {0} long."), numberText(to - from))},
        .solution = std::move(shadow)};
}

} // namespace chalkline::draft
