#include "core/algorithms/intersection.h"

#include "core/geometry/predicates.h"

namespace chalkline {
namespace {

Intersection meetingAt(const ExactVec2& p) {
    return {Intersection::Kind::Point, {p, p}};
}

/// Where at least one of the two is only a point.
Intersection withoutLength(const Segment& a, const Segment& b) {
    const bool isFirst = a.from == a.to;
    const Vec2 point = isFirst ? a.from : b.from;
    return isOnSegment(isFirst ? b : a, point) ? meetingAt(exact(point)) : Intersection{};
}

/// Along one line, points are in order by x and then by y.
Intersection alongOneLine(const Segment& a, const Segment& b) {
    const auto isBefore = [](Vec2 p, Vec2 q) { return std::pair(p.x, p.y) < std::pair(q.x, q.y); };
    const Vec2 start =
        std::max(std::min(a.from, a.to, isBefore), std::min(b.from, b.to, isBefore), isBefore);
    const Vec2 end =
        std::min(std::max(a.from, a.to, isBefore), std::max(b.from, b.to, isBefore), isBefore);
    if (isBefore(end, start))
        return {};
    return {start == end ? Intersection::Kind::Point : Intersection::Kind::Overlap,
            exactSegment({start, end})};
}

LineEquation withSlope(const Rational& slope, const ExactVec2& through) {
    return {slope, through.y - slope * through.x};
}

LineEquation equationOf(const Segment& segment) {
    const auto [from, to] = exactSegment(segment);
    if (from.x == to.x)
        return {std::nullopt, from.x};
    return withSlope((to.y - from.y) / (to.x - from.x), from);
}

/// Fills in how the lines stand, and where they cross.
void solve(SlopeWorking& working) {
    const auto& [m1, b1] = working.first;
    const auto& [m2, b2] = working.second;
    if (m1 == m2) {
        working.lines = b1 == b2 ? Lines::Same : Lines::Parallel;
        return;
    }
    working.lines = Lines::Cross;
    const Rational x = !m1 ? b1 : !m2 ? b2 : (b2 - b1) / (*m1 - *m2);
    working.crossing = {x, m1 ? *m1 * x + b1 : *m2 * x + b2};
}

/// -1 if the value is strictly between the two, 0 if it equals one, and 1 if it is outside.
int placeAmong(const Rational& value, double a, double b) {
    return (value - Rational::fromDecimal(a)).sign() * (value - Rational::fromDecimal(b)).sign();
}

} // namespace

SlopeWorking slopeIntercept(const Segment& a, const Segment& b) {
    SlopeWorking working{equationOf(a), equationOf(b)};
    if (a.from == a.to || b.from == b.to) {
        working.result = withoutLength(a, b);
        return working;
    }
    solve(working);
    if (working.lines == Lines::Same)
        working.result = alongOneLine(a, b);
    if (working.lines != Lines::Cross)
        return working;

    const auto isBetweenEnds = [&](const Segment& segment) {
        return placeAmong(working.crossing.x, segment.from.x, segment.to.x) <= 0 &&
               placeAmong(working.crossing.y, segment.from.y, segment.to.y) <= 0;
    };
    working.isOnFirst = isBetweenEnds(a);
    working.isOnSecond = isBetweenEnds(b);
    if (working.isOnFirst && working.isOnSecond)
        working.result = meetingAt(working.crossing);
    return working;
}

ParametricWorking parametric(const Segment& a, const Segment& b) {
    const ExactVec2 p = exact(a.from);
    const ExactVec2 q = exact(b.from);
    ParametricWorking working{exact(a.to) - p, exact(b.to) - q};
    working.denominator = cross(working.d, working.e);
    working.tNumerator = cross(q - p, working.e);
    working.uNumerator = cross(q - p, working.d);

    if (working.d.isZero() || working.e.isZero()) {
        working.result = withoutLength(a, b);
    } else if (working.denominator.isZero()) {
        working.lines = working.uNumerator.isZero() ? Lines::Same : Lines::Parallel;
        if (working.lines == Lines::Same)
            working.result = alongOneLine(a, b);
    } else {
        working.lines = Lines::Cross;
        working.t = working.tNumerator / working.denominator;
        working.u = working.uNumerator / working.denominator;
        working.crossing = p + working.d * working.t;
        if (placeAmong(working.t, 0, 1) <= 0 && placeAmong(working.u, 0, 1) <= 0)
            working.result = meetingAt(working.crossing);
    }
    return working;
}

SlopeWorking hugeSlope(const Segment& a, const Segment& b) {
    const auto forcedEquation = [](const Segment& segment) {
        return withSlope(equationOf(segment).slope.value_or(standInForVertical),
                         exact(segment.from));
    };
    SlopeWorking working{forcedEquation(a), forcedEquation(b)};
    solve(working);
    if (working.lines != Lines::Cross)
        return working;

    const auto inX = [&](const Segment& s) {
        return placeAmong(working.crossing.x, s.from.x, s.to.x) < 0;
    };
    const auto inY = [&](const Segment& s) {
        return placeAmong(working.crossing.y, s.from.y, s.to.y) < 0;
    };
    working.isOnFirst = inX(a) || inY(a);
    working.isOnSecond = inX(b) || inY(b);
    if ((inX(a) && inX(b)) || (inY(a) && inY(b)))
        working.result = meetingAt(working.crossing);
    return working;
}

} // namespace chalkline
