#pragma once

#include "core/formula/function_table.h"
#include "core/geometry/angle.h"

/// The parts that `standardFunctions` is made of, a file for each.
namespace chalkline {

using Given = const FunctionArguments&;

std::vector<FunctionEntry> numberFunctions();
std::vector<FunctionEntry> figureFunctions();
std::vector<FunctionEntry> measureFunctions();
std::vector<FunctionEntry> imageFunctions();

/// `heading` is a vector at that angle.
TypedQuantity angleOrUndefined(const std::optional<Angle>& angle, const RealVec2& heading);
TypedQuantity smallestAngle(const RealVec2& u, const RealVec2& v);

// These also serve the first functions, which have gained signatures.
TypedQuantity applyAngleAt(Given a);
TypedQuantity applyBetweenLines(Given a);
TypedQuantity applyRotateAbout(Given a);

} // namespace chalkline
