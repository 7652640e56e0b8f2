#include "core/teaching/region_map.h"

#include "core/numbers/sentence.h"
#include "core/teaching/containment_figures.h"

namespace chalkline {

namespace {

using Shade = mark::Shading::Shade;

Shade insideOrOutside(bool isInside) {
    return isInside ? Shade{Ink::Green, 0.34, tr("inside")}
                    : Shade{Ink::Vermilion, 0.08, tr("outside")};
}

Shade byTurns(int turns) {
    constexpr int deepest = 4;
    const std::string label = sentence(tr("winding {0}"), wholeText(turns));
    if (turns == 0)
        return {Ink::Muted, 0.07, label};
    return {turns > 0 ? Ink::Blue : Ink::Purple, 0.02 + 0.18 * std::min(std::abs(turns), deepest),
            label};
}

Shade oddOneOut(int turns, bool convexSaysInside) {
    const bool byCrossing = isFilled(FillRule::EvenOdd, turns);
    const bool byWinding = isFilled(FillRule::NonZero, turns);
    if (byCrossing == byWinding)
        return byCrossing == convexSaysInside ? Shade{}
                                              : Shade{Ink::Sky, 0.34, tr("convex differs")};
    return byCrossing == convexSaysInside ? Shade{Ink::Purple, 0.4, tr("winding differs")}
                                          : Shade{Ink::Highlight, 0.45, tr("crossing differs")};
}

Polygon acceptedBySideTest(const ObjectPtr& polygon, const Box& view) {
    const Box roomy = view.grown(view.size().x + view.size().y);
    Ring ring = regionOnOneSide(*polygon->as<Polygon>(), roomy);
    return ring.empty() ? Polygon{} : Polygon{{std::move(ring)}};
}

} // namespace

RegionMap mapOf(ContainmentMethod method) {
    constexpr std::array maps{RegionMap::Crossing, RegionMap::Winding, RegionMap::Convex};
    return maps.at(static_cast<std::size_t>(method));
}

std::optional<RegionMap> mapOfAlgorithm(std::string_view id) {
    if (id == "crossing")
        return RegionMap::Crossing;
    if (id == "winding")
        return RegionMap::Winding;
    return id == "convex" ? std::optional(RegionMap::Convex) : std::nullopt;
}

Figure regionFigure(RegionMap map, const ObjectPtr& polygon, const Box& view) {
    const auto outline = outlineOf(polygon);
    switch (map) {
    case RegionMap::Crossing:
        return {{mark::Shading{outline, {}, [](int turns, bool) {
                                   return insideOrOutside(isFilled(FillRule::EvenOdd, turns));
                               }}}};
    case RegionMap::Winding:
        return {{mark::Shading{outline, {}, [](int turns, bool) { return byTurns(turns); }}}};
    case RegionMap::Convex:
        return {{mark::Shading{outline, acceptedBySideTest(polygon, view),
                               [](int, bool isAccepted) { return insideOrOutside(isAccepted); }}}};
    case RegionMap::Disagreement:
        return {{mark::Shading{outline, acceptedBySideTest(polygon, view), oddOneOut}}};
    case RegionMap::Off:
        break;
    }
    return {};
}

} // namespace chalkline
