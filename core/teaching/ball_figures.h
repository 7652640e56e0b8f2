#pragma once

#include "core/analysis/ball_path.h"
#include "core/drawing/figure.h"
#include "core/scene/object.h"
#include "core/teaching/notation.h"

/// How walls, balls, goals and their motion are drawn.
namespace chalkline {

class BallRun;

/// A ball's arrow is its velocity: it ends where the ball would be in a second.
Figure ballFigure(const Ball& ball, const std::string& name, Ink ink);
/// A velocity that would leave the room is drawn short and dashed, with its speed beside it.
Figure ballFigure(const Ball& ball, const std::string& name, Ink ink,
                  const std::optional<Box>& room, const Notation& notation = {});
Figure goalFigure(const Goal& goal, const std::string& name, Ink ink);
/// A segment or a chain. A surface that loses speed is labelled.
Figure wallFigure(const Object& wall, const std::string& name, Ink ink);

/// The outline of a ball that is not there now.
mark::Disc outlineOf(const Ball& ball, Ink ink, Dash dash = Dash::Dashed);

Figure pathFigure(std::span<const Segment> pieces, const Stroke& stroke);

/// The contact point and normal, and the velocity coming in, split up, and going out. The arrows
/// are a few radii long, in proportion to each other.
Figure splitFigure(const Impact& impact, double radius);
Figure outgoingFigure(const Impact& impact, double radius);
Figure normalFigure(const Impact& impact);

/// Trails, ghosts and starts, at the run's present frame. The balls themselves are not in it.
Figure runFigure(const BallRun& run);
/// Where the first few balls go from the present frame.
Figure predictionFigure(const BallRun& run);

} // namespace chalkline
