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

} // namespace chalkline
