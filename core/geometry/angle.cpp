#include "core/geometry/angle.h"

namespace chalkline {

namespace {

/// The sine of 0° to 90°.
double firstQuadrantSine(double degrees) {
    return degrees == 30 ? 0.5 : std::sin(Angle::fromDegrees(degrees).radians());
}

} // namespace

Vec2 Angle::unitVector() const {
    const double turn = std::fmod(std::abs(m_degrees), 360);
    const double within = std::fmod(turn, 90);
    Vec2 unit{firstQuadrantSine(90 - within), firstQuadrantSine(within)};
    for (auto quarters = std::lround((turn - within) / 90); quarters > 0; --quarters)
        unit = quarterTurn(unit);
    return m_degrees < 0 ? Vec2{unit.x, 0 - unit.y} : unit;
}

} // namespace chalkline
