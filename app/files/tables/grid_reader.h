#pragma once

#include "app/files/tables/grid.h"

namespace chalkline {

/// Cuts text into cells, however it was saved: at commas, semicolons, tabs, bars, ampersands or
/// spaces. A list of pairs becomes a row for each pair. Comments and ruled lines are passed over.
Grid readGrid(std::string_view text);

} // namespace chalkline
