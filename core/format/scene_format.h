#pragma once

#include "core/format/json.h"
#include "core/numbers/result.h"
#include "core/scene/scene.h"

/// The .chalk format, which docs/file-format.md describes.
namespace chalkline {

constexpr int sceneFormatVersion = 2;

/// The least format that can hold the scene, which is the one that it is saved in.
int formatNeededBy(const Scene& scene);

/// The scene in a UTF-8 text, held to the limits and with its formulas worked out.
Result<Scene> readScene(std::string_view text);

/// The same scene always gives the same bytes: one object, or one vertex, to a line.
std::string writeScene(const Scene& scene);

/// Checks only types and versions. `checkedAndWorkedOut` does the rest.
Result<Scene> sceneFromJson(const json::Value& root);
/// The same for all that `json::parse` found, which must be one value.
Result<Scene> sceneFromJson(const json::Items& roots);
json::Value sceneToJson(const Scene& scene);

/// Holds a scene that has just been read to the limits, and works its formulas out.
Result<Scene> checkedAndWorkedOut(Result<Scene> scene);

} // namespace chalkline
