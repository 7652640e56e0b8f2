#include "core/scene/snapping.h"

#include "core/geometry/angle.h"
#include "core/numbers/decimal.h"
#include "core/numbers/rational.h"
#include "core/scene/edits.h"

namespace chalkline {

namespace {

constexpr double pointReachPixels = 9;
constexpr double widestStepPixels = 320;
constexpr double angleStepDegrees = 5;

Vec2 onGrid(Vec2 p, double step) {
    return {nearestMultiple(p.x, step), nearestMultiple(p.y, step)};
}

std::optional<Vec2> nearestPoint(const Scene& scene, const SnapRequest& request) {
    const double reach = pointReachPixels * request.pixel;
    double least = reach * reach;
    std::optional<Vec2> nearest;
    for (const ObjectPtr& object : scene.objects()) {
        if (object->hidden)
            continue;
        forEachHandle(*object, [&](Part part, Vec2 at) {
            const double squared = dot(at - request.position, at - request.position);
            if (squared <= least && !(request.isMoving && request.isMoving(object->id, part))) {
                least = squared;
                nearest = at;
            }
        });
    }
    return nearest;
}

Vec2 atWholeLengthAndAngle(Vec2 pivot, Vec2 position, double pixel) {
    const Vec2 arm = position - pivot;
    const double degrees = Angle::fromRadians(std::atan2(arm.y, arm.x)).degrees();
    const Angle angle = Angle::fromDegrees(nearestMultiple(degrees, angleStepDegrees));
    return cleanSum(pivot, angle.unitVector() * nearestMultiple(length(arm), usableStep(1, pixel)));
}

} // namespace

double usableStep(double step, double pixel) {
    while (step > widestStepPixels * pixel)
        step = (Rational::fromDecimal(step) / 10).toDouble();
    return step;
}

Snap snap(const Scene& scene, const SnapSettings& settings, const SnapRequest& request) {
    if (settings.toPoints)
        if (const auto point = nearestPoint(scene, request))
            return {*point, SnapTarget::Point};
    if (settings.toLengthAndAngle && request.pivot)
        return {atWholeLengthAndAngle(*request.pivot, request.position, request.pixel),
                SnapTarget::LengthAndAngle};
    if (settings.gridStep)
        return {onGrid(request.position, usableStep(*settings.gridStep, request.pixel)),
                SnapTarget::Grid};
    return {onGrid(request.position, powerOfTenBelow(request.pixel)), SnapTarget::Nothing};
}

} // namespace chalkline
