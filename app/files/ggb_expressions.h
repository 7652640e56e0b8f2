#pragma once

#include "core/scene/object.h"

#include <QString>

#include <functional>

/// GeoGebra's expressions, as far as they mean the same as formulas here. Beyond that they are
/// none.
namespace chalkline {

/// A labelled point, or a slider for a number or a switch.
using GgbLookup = std::function<std::optional<Shape>(const QString& label)>;

/// For "(1, 2)" or "A + C - B".
std::optional<Vec2> ggbPoint(const QString& expression, const GgbLookup& lookUp);
/// For "shown" or "¬a ∧ n ≥ 2".
std::optional<bool> ggbCondition(const QString& expression, const GgbLookup& lookUp);

} // namespace chalkline
