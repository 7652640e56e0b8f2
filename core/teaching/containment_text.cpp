#include "core/teaching/containment_text.h"

#include "core/numbers/sentence.h"

namespace chalkline {

namespace {

std::string crossingReason(const CrossingResult& result) {
    if (result.location == Location::Boundary)
        return "on an edge";
    return sentence(result.count % 2 == 0 ? "{0}: even" : "{0}: odd",
                    counted(static_cast<std::size_t>(result.count), "crossing", "crossings"));
}

std::string windingReason(const WindingResult& result, AngleUnit unit) {
    if (result.location == Location::Boundary)
        return "on an edge";
    const auto turns = static_cast<std::size_t>(std::abs(result.number));
    return sentence("{0}: {1}", showAngle(Angle::fromDegrees(360.0 * result.number), unit).text,
                    turns == 0 ? "no turn" : counted(turns, "turn", "turns"));
}

std::string convexReason(const ConvexResult& result) {
    if (!result.applies())
        return "does not apply";
    if (result.location == Location::Boundary)
        return "on an edge";
    return result.location == Location::Inside ? "always one side" : "both sides seen";
}

std::string agreement(std::string_view who, Location location, const std::string& point,
                      const std::string& polygon) {
    switch (location) {
    case Location::Inside:
        return sentence("{0} agree: {1} is inside {2}.", who, point, polygon);
    case Location::Outside:
        return sentence("{0} agree: {1} is outside {2}.", who, point, polygon);
    case Location::Boundary:
        break;
    }
    return sentence("{0} agree: {1} is on the boundary of {2}.", who, point, polygon);
}

} // namespace

std::string_view titleOf(ContainmentMethod method) {
    constexpr std::array<std::string_view, 3> titles{"Crossing", "Winding", "Convex"};
    return titles.at(static_cast<std::size_t>(method));
}

std::string_view locationWord(Location location) {
    constexpr std::array<std::string_view, 3> words{"Outside", "Boundary", "Inside"};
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
        return {result.winding.location, windingReason(result.winding, notation.angleUnit)};
    return {result.convex.location, convexReason(result.convex), result.convex.applies()};
}

std::string convexityWarning(Convexity convexity, const std::string& polygon) {
    switch (convexity) {
    case Convexity::Concave:
        return sentence("The convex test does not apply: {0} is concave.", polygon);
    case Convexity::SelfCrossing:
        return sentence("The convex test does not apply: {0} crosses itself.", polygon);
    case Convexity::Flat:
        return sentence("The convex test does not apply: {0} is flat.", polygon);
    case Convexity::SeveralRings:
        return sentence("The convex test does not apply: {0} has holes or parts.", polygon);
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
        const int turns = std::abs(result.winding.number);
        return {sentence(turns == 2 ? "They disagree because the outline goes round {0} twice."
                                    : "They disagree because the outline goes round {0} {1} times.",
                         point, wholeText(turns)),
                warning, true};
    }
    if (location != result.convex.location)
        return {sentence("Crossing and winding agree; the convex test is wrong here."), warning,
                true};
    return {agreement("All three", location, point, polygon),
            warning.empty() ? sentence("{0} is convex, so every test applies.", polygon) : warning,
            !warning.empty()};
}

} // namespace chalkline
