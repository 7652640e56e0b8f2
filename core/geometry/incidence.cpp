#include "core/geometry/incidence.h"

#include "core/geometry/vector_math.h"

#include <algorithm>

namespace chalkline {

namespace {

double roughSize(const RealVec2& v) {
    return length(rounded(v));
}

/// The ends that a straight has.
std::vector<RealVec2> endsOf(const RealLine& line) {
    std::vector<RealVec2> ends;
    if (line.ends != RealLine::Ends::None)
        ends.push_back(line.through);
    if (line.ends == RealLine::Ends::Both)
        ends.push_back(line.at(1));
    return ends;
}

bool holdsPoint(const RealLine& line, const RealVec2& p) {
    return coincide(nearestOn(line, p), p);
}

/// Two straights on one line may still share just one point, or none.
Meeting meetingInLine(const RealLine& a, const RealLine& b) {
    if (a.ends == RealLine::Ends::None || b.ends == RealLine::Ends::None) {
        for (const RealLine* one : {&a, &b})
            if (one->direction.isZero())
                return {Meeting::Case::Points, {one->through}};
        return {Meeting::Case::Same};
    }
    std::vector<RealVec2> shared;
    for (const auto& [one, other] : {std::pair(&a, &b), std::pair(&b, &a)})
        for (const RealVec2& p : {one->through, one->at(1)})
            if (holdsPoint(*other, p) && (shared.empty() || !coincide(shared[0], p)))
                shared.push_back(p);
    if (shared.size() == 1)
        return {Meeting::Case::Points, shared};
    return {shared.empty() ? Meeting::Case::BeyondEnds : Meeting::Case::Same};
}

} // namespace

RealVec2 perpendicularTo(const RealVec2& v) {
    return {-v.y, v.x};
}

int turnSign(const RealVec2& a, const RealVec2& b) {
    const Real turn = cross(a, b);
    return turn.isExact() ? turn.sign() : signAtScale(turn, roughSize(a) * roughSize(b));
}

bool arePerpendicular(const RealVec2& a, const RealVec2& b) {
    return signAtScale(dot(a, b), roughSize(a) * roughSize(b)) == 0;
}

bool coincide(const RealVec2& a, const RealVec2& b) {
    const RealVec2 gap = a - b;
    const double scale = gap.isExact() ? 0 : 1 + roughSize(a);
    return signAtScale(gap.x, scale) == 0 && signAtScale(gap.y, scale) == 0;
}

int sideOf(const RealVec2& a, const RealVec2& b, const RealVec2& p) {
    const Real turn = cross(b - a, p - a);
    if (turn.isExact())
        return turn.sign();
    return signAtScale(turn, (roughSize(b - a) + roughSize(p - a)) *
                                 (roughSize(a) + roughSize(b) + roughSize(p)));
}

Real parameterOf(const RealLine& line, const RealVec2& p) {
    return dot(p - line.through, line.direction) / dot(line.direction, line.direction);
}

bool reaches(const RealLine& line, const Real& t) {
    return (line.ends == RealLine::Ends::None || signAtScale(t, 1) >= 0) &&
           (line.ends != RealLine::Ends::Both || signAtScale(t - 1, 1) <= 0);
}

RealVec2 nearestOn(const RealLine& line, const RealVec2& p) {
    if (dot(line.direction, line.direction).isZero())
        return line.through;
    const Real t = parameterOf(line, p);
    return line.at(reaches(line, t) ? t : t.sign() < 0 ? 0 : 1);
}

Real distanceBetween(const RealLine& line, const RealVec2& p) {
    if (dot(line.direction, line.direction).isZero() || !reaches(line, parameterOf(line, p)))
        return magnitude(p - nearestOn(line, p));
    return cross(line.direction, p - line.through).abs() / magnitude(line.direction);
}

Real distanceBetween(const RealLine& a, const RealLine& b) {
    if (const Meeting meeting = meetingOf(a, b);
        !meeting.points.empty() || meeting.kind == Meeting::Case::Same)
        return 0;
    std::vector<Real> gaps{distanceBetween(a, b.through)};
    for (const auto& [one, other] : {std::pair(&a, &b), std::pair(&b, &a)})
        for (const RealVec2& end : endsOf(*one))
            gaps.push_back(distanceBetween(*other, end));
    return *std::min_element(gaps.begin(), gaps.end(),
                             [](const Real& m, const Real& n) { return (m - n).sign() < 0; });
}

std::optional<RealCircle> circleThrough(const RealVec2& a, const RealVec2& b, const RealVec2& c) {
    if (sideOf(a, b, c) == 0)
        return std::nullopt;
    const RealVec2 u = b - a;
    const RealVec2 v = c - a;
    return circleAbout(a + perpendicularTo(u * dot(v, v) - v * dot(u, u)) / (cross(u, v) * 2), a);
}

RealCircle circleAbout(const RealVec2& centre, const RealVec2& through) {
    const RealVec2 arm = through - centre;
    return {centre, magnitude(arm), dot(arm, arm)};
}

Meeting meetingOf(const RealLine& a, const RealLine& b) {
    const RealVec2 gap = b.through - a.through;
    if (turnSign(a.direction, b.direction) == 0) {
        const bool areInLine = sideOf(a.through, a.at(1), b.through) == 0 &&
                               sideOf(b.through, b.at(1), a.through) == 0;
        return areInLine ? meetingInLine(a, b) : Meeting{Meeting::Case::Parallel};
    }
    const Real divisor = cross(a.direction, b.direction);
    const Real t = cross(gap, b.direction) / divisor;
    if (!reaches(a, t) || !reaches(b, cross(gap, a.direction) / divisor))
        return {Meeting::Case::BeyondEnds};
    return {Meeting::Case::Points, {a.at(t)}};
}

Meeting meetingOf(const RealLine& line, const RealCircle& circle) {
    const Real square = dot(line.direction, line.direction);
    const Real middle = square.isZero() ? 0 : parameterOf(line, circle.centre);
    const RealVec2 drop = line.at(middle) - circle.centre;
    const Real spare = circle.radiusSquared - dot(drop, drop);
    const int sign = signAtScale(spare, circle.radiusSquared.toDouble());
    if (sign < 0 || (sign > 0 && square.isZero()))
        return {Meeting::Case::Apart};

    std::vector<Real> places{middle};
    if (sign > 0) {
        const Real half = rootOf(spare / square);
        places = {middle - half, middle + half};
    }
    Meeting meeting{sign == 0 ? Meeting::Case::Touch : Meeting::Case::Points};
    for (const Real& t : places)
        if (reaches(line, t))
            meeting.points.push_back(line.at(t));
    return meeting.points.empty() ? Meeting{Meeting::Case::BeyondEnds} : meeting;
}

// The points lie on the line where both circles' equations agree.
Meeting meetingOf(const RealCircle& a, const RealCircle& b) {
    const RealVec2 gap = b.centre - a.centre;
    const Real excess = a.radiusSquared - b.radiusSquared;
    if (coincide(a.centre, b.centre) || dot(gap, gap).isZero())
        return {signAtScale(excess, a.radiusSquared.toDouble()) == 0 ? Meeting::Case::Same
                                                                     : Meeting::Case::Apart};
    const RealVec2 middle = a.centre + gap * ((excess / dot(gap, gap) + 1) / 2);
    return meetingOf(RealLine{middle, -perpendicularTo(gap)}, a);
}

Real signedAreaOf(const std::vector<RealVec2>& ring) {
    Real twice;
    for (std::size_t i = 2; i < ring.size(); ++i)
        twice = twice + cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

} // namespace chalkline
