#pragma once

#include "core/analysis/track.h"
#include "core/drawing/theme.h"
#include "core/teaching/notation.h"

/// What the Collision panel and `simulate` say.
namespace chalkline {

std::string_view titleOf(BallMethod method);
/// What it does and where it fails, in a sentence or two.
std::string_view summaryOf(BallMethod method);
/// Of its ghost. `swept` is the ball itself, so it takes the ball's colour, which the others avoid.
Ink inkOf(BallMethod method, Colour ball);

/// A simulated value. What is within rounding of two decimals counts as exact.
Shown showMeasured(double value, const Notation& notation = {});
Shown showMeasured(Vec2 v, const Notation& notation = {});

/// "tunnels", "sticks" or "gains energy".
std::string_view wordFor(Symptom symptom);

/// "Push out tunnels."
std::string symptomSentence(BallMethod method, Symptom symptom);
/// "Push out tunnels at 1.50 s."
std::string onsetSentence(BallMethod method, Symptom symptom, double seconds);
/// What has shown by this frame, the earliest first. Energy that was gained counts only for as long
/// as the ball has more than it set off with.
std::vector<Symptom> symptomsBy(const Track& track, std::size_t frame);

/// An impact's incoming velocity, split up.
struct VelocityParts {
    Vec2 along;
    Vec2 across;
};
VelocityParts partsOf(const Impact& impact);

struct ImpactRow {
    std::string label;
    std::string value;
    Ink ink = Ink::Black;
};
constexpr std::size_t impactRowCount = 6;
std::array<ImpactRow, impactRowCount> impactRows(const Impact& impact, BallMethod method,
                                                 const Notation& notation = {});

} // namespace chalkline
