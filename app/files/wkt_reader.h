#pragma once

#include "app/files/import.h"

namespace chalkline {

/// Well-known text: one polygon for each geometry, and a point for each point.
Result<Loaded> readWkt(std::string_view text, const std::string& fallbackName);

} // namespace chalkline
