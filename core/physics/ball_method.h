#pragma once

#include "core/physics/motion.h"

#include <memory>
#include <string_view>

namespace chalkline {

enum class BallMethod { RimAdd, RimReplace, LeadingPoint, PushOut, Swept };

inline constexpr std::array allBallMethods{BallMethod::RimAdd, BallMethod::RimReplace,
                                           BallMethod::LeadingPoint, BallMethod::PushOut,
                                           BallMethod::Swept};

/// "rim-add" and so on, as on the command line.
std::string_view idOf(BallMethod method);

/// The ball's radius must be at least the world's `leastRadius`.
std::unique_ptr<Motion> startMotion(BallMethod method, const World& world, const BallState& start,
                                    Surface surface = {});

} // namespace chalkline
