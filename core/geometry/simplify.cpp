#include "core/geometry/simplify.h"

#include "core/geometry/segment.h"

namespace chalkline {

std::vector<Vec2> simplified(const std::vector<Vec2>& points, double tolerance) {
    if (points.size() < 3)
        return points;
    std::vector<Vec2> kept{points.front()};
    std::size_t start = 0;
    for (std::vector<std::size_t> ends{points.size() - 1}; !ends.empty();) {
        const Segment chord{points[start], points[ends.back()]};
        std::size_t furthest = start;
        double greatest = tolerance;
        for (std::size_t i = start + 1; i < ends.back(); ++i) {
            if (const double distance = length(points[i] - closestPoint(chord, points[i]));
                distance > greatest) {
                furthest = i;
                greatest = distance;
            }
        }
        if (furthest != start) {
            ends.push_back(furthest);
        } else {
            kept.push_back(chord.to);
            start = ends.back();
            ends.pop_back();
        }
    }
    return kept;
}

std::vector<Vec2> withoutDetail(const std::vector<Vec2>& points, double gap) {
    std::vector<Vec2> kept;
    for (auto start = points.begin(); start != points.end();) {
        const Vec2 from = *start;
        kept.push_back(from);
        auto end = std::find_if(start + 1, points.end(),
                                [&](Vec2 p) { return dot(p - from, p - from) >= gap * gap; });
        if (end == points.end())
            break;
        const Vec2 along = *end - from;
        const double halfWidth = gap / 2 * std::sqrt(dot(along, along)); // As `cross` measures it.
        const auto progress = [&](auto point) { return dot(*point - from, along); };
        auto hindmost = start;
        auto foremost = end;
        while (end + 1 != points.end() && std::abs(cross(along, end[1] - from)) < halfWidth) {
            ++end;
            hindmost = progress(end) < progress(hindmost) ? end : hindmost;
            foremost = progress(end) > progress(foremost) ? end : foremost;
        }
        for (const auto reach : {std::min(hindmost, foremost), std::max(hindmost, foremost)})
            if (reach != start && reach != end)
                kept.push_back(*reach);
        start = end;
    }
    return kept;
}
} // namespace chalkline
