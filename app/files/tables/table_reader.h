#pragma once

#include "app/files/tables/table_reading.h"

namespace chalkline {

/// A table's cells, before anything has been made of them.
struct UnreadTable {
    std::shared_ptr<const Grid> cells;
    std::string name; ///< For polygons that have none of their own.
};

/// As the reading says. It fails at a cell that does not fit its column's role.
Result<Loaded> readTable(const Table& table, const TableReading& reading, const std::string& name);

/// As its headings and shape say. If they allow two readings, it fails and names both.
Result<Loaded> readTable(const UnreadTable& unread, std::optional<TableUse> use);

} // namespace chalkline
