#pragma once

#include "app/files/import.h"

#include <string_view>

namespace chalkline {

/// CSV, TSV or pasted cells, with a vertex, a point or a vector to a row.
Result<Loaded> readTable(std::string_view text, const std::string& name, TableUse use);

} // namespace chalkline
