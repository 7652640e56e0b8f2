#pragma once

#include "core/analysis/ball_path.h"
#include "core/analysis/simulation.h"

namespace chalkline {

/// What one method does with a ball, up to the end of the frame in which it first bounces.
struct FirstContact {
    static constexpr double longestWait = 10; ///< In seconds.

    std::size_t frames = 0;
    Ball before;       ///< At the start of the last frame.
    BallState after;   ///< At its end.
    BallPath approach; ///< Up to the start of the last frame, or all of it if nothing is hit.
    std::optional<Segment> throughWall; ///< Where the ball went through a wall unnoticed.

    std::optional<Impact> impact;
    Wall wall;                   ///< The one that was hit.
    Vec2 testedAt;               ///< Where the centre was when the method looked.
    std::vector<Vec2> rimInside; ///< For the rim methods.
    Segment leadingPath;         ///< For `leading-point`,
    double fraction = 0;         ///< which meets the wall this far along it.
    double depth = 0;            ///< For `push-out`.
};

Result<FirstContact> findFirstContact(const Scene& scene, const Object& ball, BallMethod method,
                                      double framesPerSecond);

} // namespace chalkline
