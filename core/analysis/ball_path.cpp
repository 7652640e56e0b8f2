#include "core/analysis/ball_path.h"

#include "core/physics/swept.h"
#include "core/physics/world.h"

namespace chalkline {

void PathRecorder::moved(const Arc& arc, double seconds) {
    constexpr std::size_t mostPieces = 20'000;
    constexpr double mostPiecesOfArc = 64;
    if (path.pieces.size() >= mostPieces || arc.at(seconds) == arc.origin)
        return;
    // A parabola strays from its chord by a·t²/8.
    const double straying = m_radius / 50;
    const double needed = seconds * std::sqrt(length(arc.acceleration) / (8 * straying));
    const int count = 1 + static_cast<int>(std::min(needed, mostPiecesOfArc));
    for (int i = 0; i < count; ++i) {
        const Segment piece{arc.at(seconds * i / count), arc.at(seconds * (i + 1) / count)};
        // Drag and rolling come in very many short legs, which can be joined.
        Segment* last = path.pieces.empty() ? nullptr : &path.pieces.back();
        if (last && length(last->to - last->from) + length(piece.from - last->to) < straying)
            last->to = piece.to;
        else
            path.pieces.push_back(piece);
    }
}

void PathRecorder::hit(const Impact& impact) {
    constexpr std::size_t mostImpacts = 32;
    if (path.impacts.size() < mostImpacts)
        path.impacts.push_back(impact);
}

BallPath predictPath(const World& world, const Ball& ball, Surface surface) {
    constexpr double seconds = 6;
    constexpr std::size_t bounces = 4;

    // A first look finds where to stop. Touches too soft to see, as on a sled run, do not count.
    struct Scout : MotionObserver {
        void hit(const Impact& impact) override {
            const bool isSoft =
                length(impact.outgoing - impact.incoming) < length(impact.incoming) / 3;
            if (!isSoft && impacts.size() <= bounces)
                impacts.push_back(impact);
        }
        std::vector<Impact> impacts;
    } scout;
    constexpr std::int64_t units = 300'000;
    Effort scouting(units);
    SweptMotion(world, {ball}, surface).advanceTo(seconds, scouting, scout);

    PathRecorder recorder(ball.radius);
    Effort recording(units);
    const double end = scout.impacts.size() > bounces ? scout.impacts.back().time : seconds;
    SweptMotion(world, {ball}, surface).advanceTo(end, recording, recorder);
    scout.impacts.resize(std::min(scout.impacts.size(), bounces));
    return {std::move(recorder.path.pieces), std::move(scout.impacts)};
}

std::optional<Segment> pieceThroughWall(const BallPath& path, const World& world) {
    for (const Segment& piece : path.pieces)
        if (world.wallAcross(piece))
            return piece;
    return std::nullopt;
}

} // namespace chalkline
