#pragma once

#include "core/geometry/vec2.h"

#include <numbers>

namespace chalkline {

enum class AngleUnit { Degrees, Radians };

/// A turn from +x towards +y. Held in degrees, so that quarter turns are exact.
class Angle {
public:
    constexpr Angle() = default;
    static constexpr Angle fromDegrees(double degrees) { return Angle(degrees); }
    static constexpr Angle fromRadians(double radians) {
        return Angle(radians / std::numbers::pi * 180);
    }

    /// An angle that is known to be exactly the decimal of `degrees`.
    static constexpr Angle exactly(double degrees) { return Angle(degrees, true); }

    constexpr bool isExact() const { return m_isExact; }
    /// Without its sign.
    constexpr Angle size() const {
        return Angle(m_degrees < 0 ? -m_degrees : m_degrees, m_isExact);
    }

    constexpr double degrees() const { return m_degrees; }
    constexpr double radians() const { return m_degrees / 180 * std::numbers::pi; }

    /// (cos, sin). The values 0, ±1/2 and ±1 are exact.
    Vec2 unitVector() const;

    constexpr bool operator==(const Angle&) const = default;

private:
    constexpr explicit Angle(double degrees, bool isExact = false)
        : m_degrees(degrees + 0.0), m_isExact(isExact) {}

    double m_degrees = 0;
    bool m_isExact = false;
};

} // namespace chalkline
