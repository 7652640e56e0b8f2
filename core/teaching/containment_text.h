#pragma once

#include "core/analysis/containment_analysis.h"
#include "core/drawing/theme.h"
#include "core/teaching/notation.h"

#include <array>

/// What the Containment panel and `report` say.
namespace chalkline {

enum class ContainmentMethod { Crossing, Winding, Convex };

inline constexpr std::array allContainmentMethods{
    ContainmentMethod::Crossing, ContainmentMethod::Winding, ContainmentMethod::Convex};

std::string_view titleOf(ContainmentMethod method);

/// "Inside", "Outside" or "Boundary".
std::string_view locationWord(Location location);

/// A symbol and a colour to go with the word, which never stand in for it.
std::string_view locationSymbol(Location location);
Ink inkOf(Location location);

struct Verdict {
    Location location = Location::Outside;
    std::string reason;
    bool applies = true;
};

Verdict verdictOf(ContainmentMethod method, const Containment& result, const Notation& notation);

/// How the three verdicts stand to each other, in one or two plain sentences.
struct Comparison {
    std::string headline;
    std::string detail;
    bool needsAttention = false; ///< They disagree, or the convex test does not apply.
};

Comparison compareVerdicts(const Containment& result, const std::string& point,
                           const std::string& polygon);

/// "The convex test does not apply: S is concave." Empty for a convex polygon.
std::string convexityWarning(Convexity convexity, const std::string& polygon);

} // namespace chalkline
