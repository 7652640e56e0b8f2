#include "core/teaching/containment_text.h"

#include "core/numbers/sentence.h"

namespace chalkline {

namespace {

std::string crossingReason(const CrossingResult& result) {
    if (result.location == Location::Boundary)
        return tr("on an edge");
    const auto count = static_cast<std::size_t>(result.count);
    return count % 2 == 0 ? trCounted("{0} crossing: even", "{0} crossings: even", count)
                          : trCounted("{0} crossing: odd", "{0} crossings: odd", count);
}

std::string windingReason(const WindingResult& result, const Notation& notation) {
    if (result.location == Location::Boundary)
        return tr("on an edge");
    const auto turns = static_cast<std::size_t>(std::abs(result.number));
    const std::string total = showAngleIn(Angle::fromDegrees(360.0 * result.number), notation).text;
    return turns == 0 ? sentence(tr("{0}: no turn"), total)
                      : trCounted("{1}: {0} turn", "{1}: {0} turns", turns, total);
}

std::string convexReason(const ConvexResult& result) {
    if (!result.applies())
        return tr("does not apply");
    if (result.location == Location::Boundary)
        return tr("on an edge");
    return result.location == Location::Inside ? tr("always one side") : tr("both sides seen");
}

std::string agreement(Location location, const std::string& point, const std::string& polygon) {
    switch (location) {
    case Location::Inside:
        return sentence(tr("All three agree: {0} is inside {1}."), point, polygon);
    case Location::Outside:
        return sentence(tr("All three agree: {0} is outside {1}."), point, polygon);
    case Location::Boundary:
        break;
    }
    return sentence(tr("All three agree: {0} is on the boundary of {1}."), point, polygon);
}

} // namespace

std::string_view titleOf(ContainmentMethod method) {
    const std::array<std::string_view, 3> titles{tr("Crossing"), tr("Winding"), tr("Convex")};
    return titles.at(static_cast<std::size_t>(method));
}

std::string_view locationWord(Location location) {
    const std::array<std::string_view, 3> words{tr("Outside"), tr("Boundary"), tr("Inside")};
    return words.at(static_cast<std::size_t>(location));
}

std::string_view locationSymbol(Location location) {
    constexpr std::array<std::string_view, 3> symbols{"○", "◆", "●"};
    return symbols.at(static_cast<std::size_t>(location));
}

Ink inkOf(Location location) {
    constexpr std::array inks{Ink::Vermilion, Ink::Blue, Ink::Green};
    return inks.at(static_cast<std::size_t>(location));
}

Verdict verdictOf(ContainmentMethod method, const Containment& result, const Notation& notation) {
    if (method == ContainmentMethod::Crossing)
        return {result.crossing.location, crossingReason(result.crossing)};
    if (method == ContainmentMethod::Winding)
        return {result.winding.location, windingReason(result.winding, notation)};
    return {result.convex.location, convexReason(result.convex), result.convex.applies()};
}

std::string convexityWarning(Convexity convexity, const std::string& polygon) {
    switch (convexity) {
    case Convexity::Concave:
        return sentence(tr("The convex test does not apply: {0} is concave."), polygon);
    case Convexity::SelfCrossing:
        return sentence(tr("The convex test does not apply: {0} crosses itself."), polygon);
    case Convexity::Flat:
        return sentence(tr("The convex test does not apply: {0} is flat."), polygon);
    case Convexity::SeveralRings:
        return sentence(tr("The convex test does not apply: {0} has holes or parts."), polygon);
    case Convexity::Convex:
        break;
    }
    return {};
}

Comparison compareVerdicts(const Containment& result, const std::string& point,
                           const std::string& polygon) {
    const std::string warning = convexityWarning(result.convex.convexity, polygon);
    const Location location = result.crossing.location;
    if (location != result.winding.location) {
        const auto turns = static_cast<std::size_t>(std::abs(result.winding.number));
        return {turns == 2
                    ? sentence(tr("They disagree because the outline goes round {0} twice."), point)
                    : trCounted("They disagree because the outline goes round {1} {0} time.",
                                "They disagree because the outline goes round {1} {0} times.",
                                turns, point),
                warning, true};
    }
    if (location != result.convex.location)
        return {tr("Crossing and winding agree; the convex test is wrong here."), warning, true};
    return {agreement(location, point, polygon),
            warning.empty() ? sentence(tr("{0} is convex, so every test applies."), polygon)
                            : warning,
            !warning.empty()};
}

} // namespace chalkline
