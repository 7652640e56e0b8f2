#include "core/scene/crowding.h"

#include "core/geometry/angle.h"
#include <algorithm>
#include <cmath>
#include <set>

namespace chalkline {

namespace {

/// Whether b runs along a for some way. `a` is the longer.
bool liesAlong(const Vector& a, const Vector& b) {
    constexpr double unseen = 1e-6; // Of a's length.
    const double square = dot(a.components, a.components);
    const Vec2 start = b.tail - a.tail;
    const Vec2 end = start + b.components;
    if (std::abs(cross(a.components, start)) + std::abs(cross(a.components, end)) > unseen * square)
        return false;
    const double first = dot(a.components, start) / square;
    const double second = dot(a.components, end) / square;
    return std::max(first, second) > unseen && std::min(first, second) < 1 - unseen;
}

bool sweepsOverlap(const Corner& a, const Corner& b) {
    constexpr double unseen = 0.01; // In degrees.
    const auto middleOf = [](const Corner& corner) {
        return Angle::fromRadians(std::atan2(corner.from.y, corner.from.x)).degrees() +
               corner.sweep / 2;
    };
    return std::abs(std::remainder(middleOf(a) - middleOf(b), 360)) + unseen <
           (std::abs(a.sweep) + std::abs(b.sweep)) / 2;
}

} // namespace

std::map<ObjectId, double> arrowShifts(const Scene& scene) {
    constexpr std::size_t mostArrows = 200;
    constexpr double lanePixels = 9;
    struct Placed {
        ObjectId id;
        Vector arrow;
        int lane = 0;
    };
    std::vector<Placed> arrows;
    for (const ObjectPtr& object : scene.objects()) {
        if (const auto arrow = arrowOf(object->shape);
            arrow && !object->hidden && !arrow->components.isZero())
            arrows.push_back({object->id, *arrow});
        if (arrows.size() > mostArrows)
            return {};
    }
    std::stable_sort(arrows.begin(), arrows.end(), [](const Placed& a, const Placed& b) {
        return length(a.arrow.components) > length(b.arrow.components);
    });

    std::map<ObjectId, double> shifts;
    for (auto next = arrows.begin(); next != arrows.end(); ++next) {
        std::set<int> taken;
        for (auto longer = arrows.begin(); longer != next; ++longer)
            if (liesAlong(longer->arrow, next->arrow))
                taken.insert(dot(longer->arrow.components, next->arrow.components) > 0
                                 ? longer->lane
                                 : -longer->lane);
        while (taken.contains(next->lane))
            next->lane = next->lane > 0 ? -next->lane : 1 - next->lane;
        if (next->lane != 0)
            shifts[next->id] = next->lane * lanePixels;
    }
    return shifts;
}

double arcRadiusOf(const Object& angle, const Scene& scene) {
    constexpr double least = 34;
    constexpr double stride = 26;
    constexpr double greatest = 140;
    const Corner& corner = *cornerOf(angle);
    double radius = least;
    for (const ObjectPtr& other : scene.objects()) {
        if (other->id >= angle.id || radius > greatest)
            break;
        const Corner* earlier = other->hidden ? nullptr : cornerOf(*other);
        if (earlier && earlier->at == corner.at && sweepsOverlap(*earlier, corner))
            radius += stride;
    }
    return radius;
}

} // namespace chalkline
