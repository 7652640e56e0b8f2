#pragma once

#include "core/algorithms/watcher.h"
#include "core/geometry/real_shapes.h"
#include "core/geometry/site.h"

#include <array>
#include <bitset>

/// Cutting a segment or a polygon down to what lies in a window, exactly. The border is part of the
/// window.
namespace chalkline {

/// Named as with y up.
enum class BoxSide { Left, Right, Bottom, Top };
inline constexpr std::array allBoxSides{BoxSide::Left, BoxSide::Right, BoxSide::Bottom,
                                        BoxSide::Top};

constexpr bool isUpright(BoxSide side) {
    return side == BoxSide::Left || side == BoxSide::Right;
}

/// A bit for each side that a point lies beyond.
using Outcode = std::bitset<allBoxSides.size()>;

struct ClipBox {
    RealVec2 low;
    RealVec2 high;
    double scale = 1; ///< For `signAtScale`.

    /// Its x or its y.
    const Real& levelOf(BoxSide side) const;
    /// How far inside that side a point is.
    Real clearance(const RealVec2& p, BoxSide side) const;
    Outcode outcodeOf(const RealVec2& p) const;
    RealVec2 nearestTo(const RealVec2& p) const;
};

struct OutcodeMoment {
    const RealSegment& segment; ///< Before the move.
    bool movesStart;
    BoxSide side;
    const RealVec2& landing;
};

struct ClippedSegment {
    RealSegment last; ///< As it stood at the end.
    bool isKept = false;
    std::size_t divisions = 0;
};

ClippedSegment cohenSutherland(const RealSegment& segment, const ClipBox& box,
                               const Watcher<OutcodeMoment>& watch = {});

/// The point at t is inside the side while t·p ≤ q.
struct IntervalMoment {
    enum class Event { Alongside, Beyond, Enters, Leaves };

    Event event;
    BoxSide side;
    const Real& p;
    const Real& q;
    const Real& enter; ///< These two have taken the side in.
    const Real& leave;
    bool hasShrunk;
};

ClippedSegment liangBarsky(const RealSegment& segment, const ClipBox& box,
                           const Watcher<IntervalMoment>& watch = {});

struct ClampMoment {
    const RealSegment& segment; ///< Before the move.
    bool movesStart;
    const RealVec2& landing;
};

/// A pitfall: each end goes to the nearest point of the box, which need not be on the segment.
ClippedSegment clampEnds(const RealSegment& segment, const ClipBox& box,
                         const Watcher<ClampMoment>& watch = {});

struct CutMoment {
    Segment edge;
    std::span<const Site> before;
    std::span<const Site> after;
    std::size_t dropped;
};

struct ClippedRing {
    std::vector<Site> ring; ///< Empty if no area is left.
    std::size_t turns = 0;
    std::size_t crossings = 0;
};

/// The window must be convex, with positive area and no repeated vertex.
ClippedRing sutherlandHodgman(std::vector<Site> ring, std::span<const Site> window,
                              const Watcher<CutMoment>& watch = {});

} // namespace chalkline
