#pragma once

#include "app/files/import.h"

#include <QString>

namespace chalkline {

/// Well-known text: one polygon for each geometry, and a point for each point.
Result<Loaded> readWkt(std::string_view text, const std::string& fallbackName);

/// Whether the start of a text with no telling ending is well-known text.
bool looksLikeWkt(const QString& head);

} // namespace chalkline
