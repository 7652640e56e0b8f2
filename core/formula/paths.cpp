#include "core/formula/paths.h"

#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <algorithm>
#include <cmath>

namespace chalkline {

namespace {

Undefined whyNoMeeting(Meeting::Case kind) {
    if (kind == Meeting::Case::Parallel)
        return {tr("the lines are parallel")};
    if (kind == Meeting::Case::Same)
        return {tr("they lie along each other, so they share more than a point")};
    return {kind == Meeting::Case::BeyondEnds ? tr("they would meet only beyond an end")
                                              : tr("they do not meet")};
}

constexpr std::size_t mostPairsOfSides = 10'000;

/// One for each pair of pieces. None if there would be too many.
std::vector<Meeting> meetingsOf(const TypedQuantity& a, const TypedQuantity& b) {
    const auto* first = std::get_if<RealCircle>(&a);
    const auto* second = std::get_if<RealCircle>(&b);
    if (first)
        return second ? std::vector{meetingOf(*first, *second)} : meetingsOf(b, a);
    const std::vector<RealLine> pieces = piecesOf(a);
    const std::vector<RealLine> others = piecesOf(b);
    std::vector<Meeting> meetings;
    if (pieces.size() * std::max<std::size_t>(others.size(), 1) > mostPairsOfSides)
        return meetings;
    for (const RealLine& piece : pieces) {
        const auto start = std::ssize(meetings);
        if (second)
            meetings.push_back(meetingOf(piece, *second));
        for (const RealLine& other : others)
            meetings.push_back(meetingOf(piece, other));
        const auto place = [&](const Meeting& meeting) {
            return meeting.points.empty()
                       ? 0
                       : dot(rounded(meeting.points[0] - piece.through), rounded(piece.direction));
        };
        std::stable_sort(meetings.begin() + start, meetings.end(),
                         [&](const Meeting& m, const Meeting& n) { return place(m) < place(n); });
    }
    return meetings;
}

std::variant<std::vector<RealVec2>, Undefined> pointsOf(const std::vector<Meeting>& meetings) {
    if (meetings.empty())
        return Undefined{sentence(tr("their sides make more pairs than the limit of {0}"),
                                  groupedText(mostPairsOfSides))};
    std::vector<RealVec2> points;
    for (const Meeting& meeting : meetings)
        for (const RealVec2& point : meeting.points)
            if (points.empty() ||
                !(coincide(points.back(), point) || coincide(points.front(), point)))
                points.push_back(point);
    if (points.empty())
        return whyNoMeeting(meetings.size() == 1 ? meetings[0].kind : Meeting::Case::Apart);
    return points;
}

} // namespace

std::optional<std::size_t> countOf(const Real& value, std::size_t most) {
    const auto known = value.rational();
    if (!known || !known->isWhole() || *known < 1 || *known > most)
        return std::nullopt;
    return static_cast<std::size_t>(*known->toInteger());
}

TypedQuantity pointOnPath(const TypedQuantity& path, const Real& t) {
    if (const auto* circle = std::get_if<RealCircle>(&path))
        return RealPoint{circle->centre + polar(circle->radius, t)};
    const std::vector<RealLine> pieces = piecesOf(path);
    const auto last = static_cast<double>(pieces.size() - 1);
    const auto index = static_cast<std::size_t>(std::clamp(std::floor(t.toDouble()), 0.0, last));
    const RealLine& piece = pieces[index];
    const Real rest = t - index;
    return RealPoint{piece.at(reaches(piece, rest) ? rest : rest.sign() < 0 ? 0 : 1)};
}

PlaceOnPath placeOnPath(const TypedQuantity& path, Vec2 p) {
    if (const auto* circle = std::get_if<RealCircle>(&path)) {
        const Vec2 arm = p - rounded(circle->centre);
        const double degrees = Angle::fromRadians(std::atan2(arm.y, arm.x)).degrees();
        return {degrees < 0 ? degrees + 360 : degrees,
                Angle::fromDegrees(circle->radius.toDouble()).radians()};
    }
    PlaceOnPath best;
    double least = Box::far;
    double start = 0;
    for (const RealLine& piece : piecesOf(path)) {
        const Vec2 along = rounded(piece.direction);
        const Vec2 arm = p - rounded(piece.through);
        double t = dot(along, along) == 0 ? 0 : dot(arm, along) / dot(along, along);
        if (piece.ends != RealLine::Ends::None)
            t = std::max(t, 0.0);
        if (piece.ends == RealLine::Ends::Both)
            t = std::min(t, 1.0);
        if (const double gap = length(arm - along * t); gap < least) {
            least = gap;
            best = {start + t, length(along)};
        }
        ++start;
    }
    return best;
}

std::variant<std::vector<RealVec2>, Undefined> meetingPoints(const TypedQuantity& a,
                                                             const TypedQuantity& b) {
    return pointsOf(meetingsOf(a, b));
}

TypedQuantity meetingPoint(const TypedQuantity& a, const TypedQuantity& b, const Real& number) {
    const std::vector<Meeting> meetings = meetingsOf(a, b);
    auto found = pointsOf(meetings);
    auto* points = std::get_if<std::vector<RealVec2>>(&found);
    if (!points)
        return std::get<Undefined>(found);
    if (meetings.size() == 1 && meetings[0].kind == Meeting::Case::Touch)
        points->push_back(points->front());
    const auto k = countOf(number, points->size());
    return k ? TypedQuantity(RealPoint{(*points)[*k - 1]})
             : Undefined{tr("they have no meeting point with that number")};
}

} // namespace chalkline
