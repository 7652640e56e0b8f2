#pragma once

#include "app/files/import.h"

#include <QString>

namespace chalkline {

/// Well-known text: one polygon for each geometry, and a point for each point.
Result<Loaded> readWkt(std::string_view text, const std::string& fallbackName);

/// The same for one cell of a table. The error has no place.
std::optional<Error> addWkt(ImportBuilder& builder, std::string_view text, const std::string& name);

/// Whether a cell begins with a geometry.
bool startsWithWkt(std::string_view cell);

/// Whether the start of a text with no telling ending is well-known text, and not a table with a
/// column of it.
bool looksLikeWkt(const QString& head);

} // namespace chalkline
