#include "core/geometry/clipping.h"

namespace chalkline {

std::optional<Interval> spanInBox(Vec2 start, Vec2 along, Interval range, const Box& box) {
    if (box.isEmpty())
        return std::nullopt;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (along.*axis == 0) {
            if (start.*axis < box.min.*axis || start.*axis > box.max.*axis)
                return std::nullopt;
            continue;
        }
        const double atMin = (box.min.*axis - start.*axis) / along.*axis;
        const double atMax = (box.max.*axis - start.*axis) / along.*axis;
        range.low = std::max(range.low, std::min(atMin, atMax));
        range.high = std::min(range.high, std::max(atMin, atMax));
    }
    if (range.low > range.high)
        return std::nullopt;
    return range;
}

std::optional<Segment> clipSegment(const Segment& segment, const Box& box) {
    const auto [from, to] = segment;
    if (box.contains(from) && box.contains(to))
        return segment;
    if (!box.meets(Box::around(from, to)))
        return std::nullopt;
    // Measure from the nearer end: the other may be so far away that rounding swallows the box.
    const bool reversed = length(to - box.centre()) < length(from - box.centre());
    const Vec2 start = reversed ? to : from;
    const Vec2 end = reversed ? from : to;
    const auto span = spanInBox(start, end - start, {0, 1}, box);
    if (!span)
        return std::nullopt;
    const auto pointAt = [&](double t) {
        const Vec2 p = t == 1 ? end : lerp(start, end, t);
        return Vec2{std::clamp(p.x, box.min.x, box.max.x), std::clamp(p.y, box.min.y, box.max.y)};
    };
    const Segment part{pointAt(span->low), pointAt(span->high)};
    return reversed ? Segment{part.to, part.from} : part;
}

std::vector<Vec2> clipRingToHalfPlane(const std::vector<Vec2>& ring, Vec2 origin, Vec2 inward) {
    std::vector<Vec2> kept;
    if (ring.empty())
        return kept;
    Vec2 a = ring.back();
    for (const Vec2 b : ring) {
        const double depthA = dot(a - origin, inward);
        const double depthB = dot(b - origin, inward);
        if ((depthA < 0) != (depthB < 0)) {
            kept.push_back(std::abs(depthA) < std::abs(depthB)
                               ? lerp(a, b, depthA / (depthA - depthB))
                               : lerp(b, a, depthB / (depthB - depthA)));
        }
        if (depthB >= 0)
            kept.push_back(b);
        a = b;
    }
    return kept;
}

std::vector<Vec2> clipRing(std::vector<Vec2> ring, const Box& box) {
    if (std::all_of(ring.begin(), ring.end(), [&](Vec2 p) { return box.contains(p); }))
        return ring;
    ring = clipRingToHalfPlane(ring, box.min, {1, 0});
    ring = clipRingToHalfPlane(ring, box.min, {0, 1});
    ring = clipRingToHalfPlane(ring, box.max, {-1, 0});
    return clipRingToHalfPlane(ring, box.max, {0, -1});
}

std::vector<Vec2> cornersOf(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

} // namespace chalkline
