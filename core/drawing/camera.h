#pragma once

#include "core/geometry/box.h"

namespace chalkline {

/// Maps the scene onto a page whose origin is at the top left, with y down, in pixels.
struct Camera {
    static constexpr double anyScale = std::numeric_limits<double>::max();

    Vec2 centre;       ///< The scene point in the middle of the page.
    double scale = 36; ///< Pixels to a scene unit.
    Vec2 size{800, 600};
    YAxis yAxis = YAxis::Up;

    bool operator==(const Camera&) const = default;

    /// A direction in the scene as it points on the page, or the other way round.
    Vec2 flipped(Vec2 v) const { return {v.x, yAxis == YAxis::Up ? -v.y : v.y}; }

    Vec2 toPage(Vec2 p) const { return size / 2 + flipped(p - centre) * scale; }
    Vec2 toScene(Vec2 p) const { return centre + flipped(p - size / 2) / scale; }
    Box toPage(const Box& box) const { return Box::around(toPage(box.min), toPage(box.max)); }
    Box toScene(const Box& box) const { return Box::around(toScene(box.min), toScene(box.max)); }

    double pixel() const { return 1 / scale; }
    Box page() const { return {{}, size}; }
    Box view() const { return toScene(page()); }

    /// Zooms with the scene point under `pagePoint` staying there. Stops before neighbouring
    /// pixels would be the same number.
    void zoom(double factor, Vec2 pagePoint);

    /// Slides the picture by this many pixels.
    void pan(Vec2 pixels);

    /// Shows all of `box` with a margin in pixels, at no more than `greatestScale`.
    void fit(const Box& box, double margin, double greatestScale = anyScale);
};

} // namespace chalkline
