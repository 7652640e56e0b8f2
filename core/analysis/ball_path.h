#pragma once

#include "core/physics/motion.h"

#include <vector>

namespace chalkline {

/// Where a ball has been, as straight pieces, and what it hit there.
struct BallPath {
    std::vector<Segment> pieces; ///< Where one does not start at the end of the last, it jumped.
    std::vector<Impact> impacts;
};

/// Collects a path. Of a ball that bounces without end, it keeps only the first part.
class PathRecorder : public MotionObserver {
public:
    /// Curves are followed to within a small part of this radius.
    explicit PathRecorder(double radius) : m_radius(radius) {}

    void moved(const Arc& arc, double seconds) override;
    void hit(const Impact& impact) override;

    BallPath path;

private:
    double m_radius;
};

/// Where `swept` takes the ball next: through a few bounces, or for a few seconds.
BallPath predictPath(const World& world, const Ball& ball, Surface surface);

/// The first piece of the path that goes through a wall.
std::optional<Segment> pieceThroughWall(const BallPath& path, const World& world);

} // namespace chalkline
