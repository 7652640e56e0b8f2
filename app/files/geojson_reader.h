#pragma once

#include "app/files/import.h"
#include "core/format/json.h"

namespace chalkline {

/// One polygon for each feature or bare geometry, named from its properties, and a point for each
/// point. `roots` are the file's top-level values.
Result<Loaded> readGeoJson(const json::Items& roots, const std::string& fallbackName);

} // namespace chalkline
