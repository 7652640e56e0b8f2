#include "core/drawing/camera.h"

#include "core/numbers/limits.h"

namespace chalkline {

namespace {

double allowedScale(double scale, Vec2 centre) {
    constexpr double leastScale = 20 / limits::coordinate;
    constexpr double pixelsPerMagnitude = 1e13; // Leaves about 500 doubles to a pixel.
    const double magnitude = std::max({std::abs(centre.x), std::abs(centre.y), 1.0});
    return std::clamp(scale, leastScale, std::max(leastScale, pixelsPerMagnitude / magnitude));
}

Vec2 allowedCentre(Vec2 centre) {
    return {std::clamp(centre.x, -limits::coordinate, limits::coordinate),
            std::clamp(centre.y, -limits::coordinate, limits::coordinate)};
}

} // namespace

void Camera::zoom(double factor, Vec2 pagePoint) {
    const Vec2 held = toScene(pagePoint);
    scale = allowedScale(scale * factor, held);
    centre = allowedCentre(held - flipped(pagePoint - size / 2) / scale);
}

void Camera::pan(Vec2 pixels) {
    centre = allowedCentre(centre - flipped(pixels) / scale);
}

void Camera::fit(const Box& box, double margin, double greatestScale) {
    centre = box.isEmpty() ? Vec2{} : box.centre();
    double fitting = greatestScale;
    for (const auto axis : {&Vec2::x, &Vec2::y})
        if (box.size().*axis > 0)
            fitting = std::min(fitting, std::max(size.*axis - 2 * margin, 1.0) / box.size().*axis);
    const bool hasExtent = box.size().x > 0 || box.size().y > 0;
    scale = allowedScale(hasExtent ? fitting : std::min(fitting, Camera().scale), centre);
}

} // namespace chalkline
