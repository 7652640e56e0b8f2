#include "core/physics/ball_method.h"

#include "core/physics/frame_motion.h"
#include "core/physics/swept.h"

namespace chalkline {

std::string_view idOf(BallMethod method) {
    constexpr std::array<std::string_view, allBallMethods.size()> ids{
        "rim-add", "rim-replace", "leading-point", "push-out", "swept"};
    return ids.at(static_cast<std::size_t>(method));
}

std::unique_ptr<Motion> startMotion(BallMethod method, const World& world, const BallState& start,
                                    Surface surface) {
    switch (method) {
    case BallMethod::RimAdd:
        return std::make_unique<RimMotion>(world, start, surface, RimMotion::Response::Add);
    case BallMethod::RimReplace:
        return std::make_unique<RimMotion>(world, start, surface, RimMotion::Response::Replace);
    case BallMethod::LeadingPoint:
        return std::make_unique<LeadingPointMotion>(world, start, surface);
    case BallMethod::PushOut:
        return std::make_unique<PushOutMotion>(world, start, surface);
    case BallMethod::Swept:
        break;
    }
    return std::make_unique<SweptMotion>(world, start, surface);
}

} // namespace chalkline
