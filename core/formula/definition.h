#pragma once

#include "core/formula/function_table.h"
#include "core/formula/tokens.h"
#include "core/geometry/angle.h"
#include "core/scene/scene.h"

namespace chalkline {

/// A scene with one object added or redefined, and all its formulas worked out.
struct Definition {
    Scene scene;
    ObjectId id{};
    bool isNew = true;
};

/// Carries out a line such as "w = 2u - v". A fault's place is in the whole line.
///
/// Plain numbers make things to drag: (3, 4) a vector, point(3, 4) a point, [[0, -1], [1, 0]] a
/// matrix, and 1.5 or 30° a slider. Anything else is a formula. Without "name =", the object gets a
/// free name.
std::variant<Definition, Fault> define(const Scene& scene, const std::string& line);
std::variant<Definition, Fault> define(const Scene& scene, const std::string& line,
                                       FunctionTable functions);

/// The line with units written after its bare angles. A file does not know the window's unit, so
/// with radians chosen, what is typed goes through this for `rad`, and what is recalled for `°`.
std::string withAngleUnits(const Scene& scene, const std::string& line, AngleUnit bare);

/// The line that would define the object as it is. Empty for kinds that cannot be typed.
std::string definitionText(const Object& object);

} // namespace chalkline
