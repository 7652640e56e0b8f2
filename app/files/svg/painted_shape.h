#pragma once

#include "app/files/import.h"

#include <QColor>

namespace chalkline::svg {

/// A shape as it ends up on the page.
struct PaintedShape {
    std::vector<Ring> runs; ///< One that is closed ends in its first point.
    FillRule fillRule = FillRule::NonZero;
    std::optional<QColor> fill;
    std::optional<QColor> stroke;
};

/// Adds a polygon for what is filled or closed, and a wall for each open stroke. What is only the
/// paper that the rest lies on is skipped.
void addShapes(std::vector<PaintedShape> shapes, const Box& page, ImportBuilder& builder);

} // namespace chalkline::svg
