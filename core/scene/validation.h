#pragma once

#include "core/numbers/result.h"
#include "core/scene/scene.h"

#include <optional>

/// The rules that every scene keeps, whether it was read, imported or edited.
namespace chalkline {

/// Why this cannot be a coordinate, if it cannot.
std::optional<std::string> coordinateProblem(double value);

/// Why this cannot be a ray among cells of this size, if it cannot.
std::optional<std::string> rayProblem(const Ray& ray, double cellSize);

/// A goal's budget of walls, if the number can be one.
Result<std::size_t> wallCountOf(double number);

/// The first rule that the settings or shapes break. Places are paths such as "objects[3].at".
std::optional<Error> checkGeometry(const Scene& scene);

/// `checkGeometry`, and that names are there and unique.
std::optional<Error> checkScene(const Scene& scene);

} // namespace chalkline
