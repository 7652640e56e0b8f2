#pragma once

#include "core/geometry/polygon.h"

#include <QString>

#include <array>

namespace chalkline::svg {

/// Draws lines and curves as runs of points, to within 0.5% of a curve's area. A run that has been
/// closed ends in its first point. Ends stay exactly as they are given.
class Pen {
public:
    struct Ellipse {
        Vec2 radii;
        double tilt = 0; ///< In degrees.
    };

    void moveTo(Vec2 point);
    /// Throws a ReadFailure beyond the limit on vertices.
    void lineTo(Vec2 point);
    void curveTo(Vec2 first, Vec2 second, Vec2 end);
    void arcTo(Vec2 end, Ellipse ellipse, bool isLarge, bool isPositive);
    void close();

    /// Follows a `d` attribute. False if it breaks off at an error, up to which it is drawn.
    bool follow(const QString& path);

    std::vector<Ring> takeRuns() { return std::move(m_runs); }

private:
    /// Carries out a command, in capitals, whose points count from `origin`.
    void obey(char command, const std::array<double, 7>& numbers, Vec2 origin);
    void passThrough(Vec2 point, double size);

    std::vector<Ring> m_runs;
    std::size_t m_count = 0;
    Vec2 m_at;
    Vec2 m_control; ///< The last control point, which a smooth curve mirrors.
    char m_lastCommand = 0;
    bool m_isDown = false;
};

} // namespace chalkline::svg
