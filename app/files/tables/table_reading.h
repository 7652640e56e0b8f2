#pragma once

#include "app/files/loaded.h"
#include "app/files/tables/table.h"
#include "core/numbers/result.h"

namespace chalkline {

/// Everything that decides what a table means.
struct TableReading {
    /// Whether rows that stand apart, or that close an outline, make polygons of their own.
    enum class Blocks { IfClear, Apart, Together };

    TableUse use = TableUse::Polygon;
    std::vector<ColumnRole> roles; ///< One for each column.
    Blocks blocks = Blocks::IfClear;
    bool keepsTotals = false;

    std::vector<std::size_t> columnsOf(ColumnRole role) const;
};

struct TableDoubt {
    std::string place;
    std::string readings; ///< Names both.
    std::string remedy;   ///< What to change in the file, for a user who cannot be asked.

    Error asError() const;
};

struct TableGuess {
    TableReading reading;
    std::optional<TableDoubt> doubt; ///< Set if another reading is as good.
    std::vector<std::string> notes;  ///< What was taken for granted, a sentence each.
};

/// Whether the file has x and y in rows, and a record in each column.
bool seemsToRunAcross(const Grid& grid);

/// With no `use`, the headings tell: components and directions are vectors, and the rest a polygon.
TableGuess guessReading(const Table& table, std::optional<TableUse> use);

} // namespace chalkline
