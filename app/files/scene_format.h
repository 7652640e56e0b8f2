#pragma once

#include "core/numbers/result.h"
#include "core/scene/scene.h"

class QJsonValue;

/// The .chalk format, which docs/file-format.md describes.
namespace chalkline {

constexpr int sceneFormatVersion = 1;

/// Checks types and versions. `checkScene` does the rest.
Result<Scene> readScene(const QJsonValue& root);

/// The same scene always gives the same bytes: one object, or one vertex, to a line.
std::string writeScene(const Scene& scene);

} // namespace chalkline
