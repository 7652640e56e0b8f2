#include "core/topics/clipping/clippers.h"

#include <algorithm>

namespace chalkline {

namespace {

const Real& acrossSide(const RealVec2& v, BoxSide side) {
    return isUpright(side) ? v.x : v.y;
}

bool isLowSide(BoxSide side) {
    return side == BoxSide::Left || side == BoxSide::Bottom;
}

/// Whether some of it is wider than a line. Cuts can leave edges that only run there and back.
bool hasWidth(const std::vector<Site>& ring) {
    for (std::size_t i = 2; i < ring.size(); ++i)
        if (turnOf(ring[0], ring[1], ring[i]) != 0)
            return true;
    return false;
}

} // namespace

const Real& ClipBox::levelOf(BoxSide side) const {
    return acrossSide(isLowSide(side) ? low : high, side);
}

Real ClipBox::clearance(const RealVec2& p, BoxSide side) const {
    const Real past = acrossSide(p, side) - levelOf(side);
    return signAtScale(past, scale) == 0 ? 0 : isLowSide(side) ? past : -past;
}

Outcode ClipBox::outcodeOf(const RealVec2& p) const {
    Outcode code;
    for (const BoxSide side : allBoxSides)
        code[static_cast<std::size_t>(side)] = clearance(p, side).sign() < 0;
    return code;
}

RealVec2 ClipBox::nearestTo(const RealVec2& p) const {
    RealVec2 nearest{p.x, p.y};
    for (const BoxSide side : allBoxSides)
        if (clearance(p, side).sign() < 0)
            (isUpright(side) ? nearest.x : nearest.y) = levelOf(side);
    return nearest;
}

ClippedSegment cohenSutherland(const RealSegment& segment, const ClipBox& box,
                               const Watcher<OutcodeMoment>& watch) {
    const RealVec2 along = segment.to - segment.from;
    ClippedSegment clipped{segment};
    RealSegment& now = clipped.last;
    for (; clipped.divisions <= allBoxSides.size(); ++clipped.divisions) {
        const Outcode first = box.outcodeOf(now.from);
        const Outcode second = box.outcodeOf(now.to);
        clipped.isKept = (first | second).none();
        if (clipped.isKept || (first & second).any())
            break;
        const Outcode code = first.any() ? first : second;
        const BoxSide side =
            *std::find_if(allBoxSides.begin(), allBoxSides.end(),
                          [&](BoxSide one) { return code[static_cast<std::size_t>(one)]; });
        const RealVec2 landing =
            segment.from + along * ((box.levelOf(side) - acrossSide(segment.from, side)) /
                                    acrossSide(along, side));
        if (watch.stopsAt({now, first.any(), side, landing}))
            break;
        (first.any() ? now.from : now.to) = landing;
    }
    return clipped;
}

ClippedSegment liangBarsky(const RealSegment& segment, const ClipBox& box,
                           const Watcher<IntervalMoment>& watch) {
    using Event = IntervalMoment::Event;
    ClippedSegment clipped{segment};
    Real enter = 0;
    Real leave = 1;
    for (const BoxSide side : allBoxSides) {
        const Real q = box.clearance(segment.from, side);
        const Real p = q - box.clearance(segment.to, side);
        const int heading = signAtScale(p, box.scale);
        Event event = q.sign() < 0 ? Event::Beyond : Event::Alongside;
        bool hasShrunk = false;
        if (heading != 0) {
            ++clipped.divisions;
            event = heading < 0 ? Event::Enters : Event::Leaves;
            Real& bound = heading < 0 ? enter : leave;
            hasShrunk = (bound - q / p).sign() == heading;
            bound = hasShrunk ? q / p : bound;
        }
        if (watch.stopsAt({event, side, p, q, enter, leave, hasShrunk}) || event == Event::Beyond ||
            signAtScale(leave - enter, 1) < 0)
            return clipped;
    }
    const RealVec2 along = segment.to - segment.from;
    return {{segment.from + along * enter, segment.from + along * leave}, true, clipped.divisions};
}

ClippedSegment clampEnds(const RealSegment& segment, const ClipBox& box,
                         const Watcher<ClampMoment>& watch) {
    ClippedSegment clipped{segment, true};
    for (const bool movesStart : {true, false}) {
        RealVec2& end = movesStart ? clipped.last.from : clipped.last.to;
        const RealVec2 landing = box.nearestTo(end);
        if (watch.stopsAt({clipped.last, movesStart, landing}))
            break;
        end = landing;
    }
    return clipped;
}

ClippedRing sutherlandHodgman(std::vector<Site> ring, std::span<const Site> window,
                              const Watcher<CutMoment>& watch) {
    ClippedRing clipped;
    std::vector<int> sides;
    for (std::size_t k = 0; k < window.size() && !ring.empty(); ++k) {
        const Site& a = window[k];
        const Site& b = window[(k + 1) % window.size()];
        sides.clear();
        for (const Site& corner : ring)
            sides.push_back(turnOf(a, b, corner));
        clipped.turns += 2 * ring.size();
        const auto dropped = static_cast<std::size_t>(std::count(sides.begin(), sides.end(), -1));
        std::vector<Site> kept;
        for (std::size_t i = 0; i < ring.size() && dropped > 0; ++i) {
            const std::size_t next = (i + 1) % ring.size();
            if (sides[i] >= 0)
                kept.push_back(ring[i]);
            if (sides[i] * sides[next] < 0) {
                kept.push_back(crossingOf(a, b, ring[i], ring[next]));
                ++clipped.crossings;
            }
        }
        if (watch.stopsAt({{a.at, b.at}, ring, dropped > 0 ? kept : ring, dropped}))
            return clipped;
        if (dropped > 0)
            ring = std::move(kept);
    }
    ring = withoutRepeats(std::move(ring));
    if (hasWidth(ring))
        clipped.ring = std::move(ring);
    return clipped;
}

} // namespace chalkline
