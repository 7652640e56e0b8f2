#pragma once

#include "app/files/tables/table_reading.h"

namespace chalkline {

/// How one is listed among what was skipped.
constexpr std::string_view totalsRow = "row of totals";

/// The table's records, less those that only sum up the others. Such a row is told by a word for it
/// or, in any language, by a label unlike the others' and numbers that are the sums above it.
std::vector<std::size_t> recordsWithoutTotals(const Table& table, const TableReading& reading);

} // namespace chalkline
