#pragma once

#include "app/files/tables/table_reading.h"

namespace chalkline {

struct Totals {
    std::vector<std::string> labels; ///< Of each row that only sums up the others.
    std::vector<std::size_t> others; ///< The rest of the table's records.
    bool isLastInDoubt = false;      ///< It has the sums, but nothing to set it apart.
};

/// Such a row is told by a word for it or, in any language, by a label unlike the others' and
/// numbers that are the sums above it.
Totals findTotals(const Table& table, const TableReading& reading);

} // namespace chalkline
