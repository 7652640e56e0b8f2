#include "core/algorithms/intersection.h"

#include "core/geometry/predicates.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace chalkline {
namespace {

Intersection meetingAt(const ExactVec2& p) {
    return {Intersection::Kind::Point, {p, p}};
}

/// Along one line, points are in order by x and then by y.
Intersection alongOneLine(const ExactSegment& a, const ExactSegment& b) {
    const auto isBefore = [](const ExactVec2& p, const ExactVec2& q) {
        return std::tie(p.x, p.y) < std::tie(q.x, q.y);
    };
    const ExactVec2& start =
        std::max(std::min(a.from, a.to, isBefore), std::min(b.from, b.to, isBefore), isBefore);
    const ExactVec2& end =
        std::min(std::max(a.from, a.to, isBefore), std::max(b.from, b.to, isBefore), isBefore);
    if (isBefore(end, start))
        return {};
    return {start == end ? Intersection::Kind::Point : Intersection::Kind::Overlap, {start, end}};
}

/// Where at least one of the two is only a point.
Intersection withoutLength(const ExactSegment& a, const ExactSegment& b) {
    const bool isInLine = cross((a.to - a.from) + (b.to - b.from), b.from - a.from).isZero();
    return isInLine ? alongOneLine(a, b) : Intersection{};
}

LineEquation withSlope(const Rational& slope, const ExactVec2& through) {
    return {slope, through.y - slope * through.x};
}

LineEquation equationOf(const ExactSegment& segment) {
    const auto& [from, to] = segment;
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
int placeAmong(const Rational& value, const Rational& a, const Rational& b) {
    return (value - a).sign() * (value - b).sign();
}

bool isStrictlyBetween(double value, double a, double b) {
    return std::min(a, b) < value && value < std::max(a, b);
}

} // namespace

SlopeWorking slopeIntercept(const Segment& a, const Segment& b) {
    return slopeInterceptOf({exactSegment(a), exactSegment(b)});
}

ParametricWorking parametric(const Segment& a, const Segment& b) {
    return parametricOf({exactSegment(a), exactSegment(b)});
}

SlopeWorking slopeInterceptOf(const ExactSegments& segments) {
    const auto& [a, b] = segments;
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

    const auto isBetweenEnds = [&](const ExactSegment& segment) {
        return placeAmong(working.crossing.x, segment.from.x, segment.to.x) <= 0 &&
               placeAmong(working.crossing.y, segment.from.y, segment.to.y) <= 0;
    };
    working.isOnFirst = isBetweenEnds(a);
    working.isOnSecond = isBetweenEnds(b);
    if (working.isOnFirst && working.isOnSecond)
        working.result = meetingAt(working.crossing);
    return working;
}

ParametricWorking parametricOf(const ExactSegments& segments) {
    const auto& [a, b] = segments;
    const ExactVec2& p = a.from;
    const ExactVec2& q = b.from;
    ParametricWorking working{a.to - p, b.to - q};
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
    constexpr double nudge = 0.00001;
    const auto lineOf = [](const Segment& s) {
        const Vec2 along = s.to - s.from;
        const double slope = along.x == 0 ? standInForVertical : along.y / along.x;
        return std::pair(slope, s.from.y - slope * s.from.x);
    };
    const auto [m1, b1] = lineOf(a);
    const auto [m2, b2] = lineOf(b);
    SlopeWorking working;
    if (!std::isfinite(b1) || !std::isfinite(b2))
        return working;
    working.first = {Rational::fromDecimal(m1), Rational::fromDecimal(b1)};
    working.second = {Rational::fromDecimal(m2), Rational::fromDecimal(b2)};

    const double x = m1 == m2 ? NAN : (b2 - b1) / (m1 - m2);
    const double y = m1 * x + b1;
    if (!std::isfinite(y)) {
        working.lines = b1 == b2 ? Lines::Same : Lines::Parallel;
        return working;
    }
    working.lines = Lines::Cross;
    working.crossing = exact({x, y});

    Segment nudged = a;
    if (a.from.x == a.to.x)
        nudged.from.x += nudge;
    else if (a.from.y == a.to.y)
        nudged.from.y += nudge;
    const auto inX = [&](const Segment& s) { return isStrictlyBetween(x, s.from.x, s.to.x); };
    const auto inY = [&](const Segment& s) { return isStrictlyBetween(y, s.from.y, s.to.y); };
    working.isOnFirst = inX(nudged) || inY(nudged);
    working.isOnSecond = inX(b) || inY(b);
    if ((inX(nudged) && inX(b)) || (inY(nudged) && inY(b)))
        working.result = meetingAt(working.crossing);
    return working;
}

} // namespace chalkline
