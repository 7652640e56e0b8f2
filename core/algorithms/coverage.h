#pragma once

#include "core/algorithms/location.h"
#include "core/geometry/edge_bands.h"
#include "core/geometry/exact_vec2.h"

namespace chalkline {

/// Where p is by the polygon's own fill rule.
Location locate(const Polygon& polygon, Vec2 p);

/// Whether p is in the painted part of the polygon or on its boundary.
inline bool covers(const Polygon& polygon, Vec2 p) {
    return locate(polygon, p) != Location::Outside;
}

/// `locate` for many points, testing only the edges that are level with each.
class Locator {
public:
    explicit Locator(const Polygon& polygon) : m_bands(polygon), m_fillRule(polygon.fillRule) {}

    Location locate(Vec2 p) const;

    /// Also for points that no pair of doubles stands for.
    Location locate(const ExactVec2& p) const;

private:
    EdgeBands m_bands;
    FillRule m_fillRule;
};

} // namespace chalkline
