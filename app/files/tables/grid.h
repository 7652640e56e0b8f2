#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chalkline {

/// What lies between a row and the one before it.
enum class Break : std::uint8_t {
    None,
    Gap,  ///< An empty line, which may or may not mean something.
    Firm, ///< The start of another list.
};

/// A table's cells as text, packed so that millions of rows take little more room than their file.
class Grid {
public:
    /// Empty cells at the end are dropped, and so is a row that has no others.
    void addRow(std::span<const std::string> cells, std::size_t line, Break before = Break::None);

    std::size_t rowCount() const { return m_rows.size(); }
    std::size_t columnCount() const { return m_columnCount; }
    std::size_t widthOf(std::size_t row) const;
    /// Empty beyond the end of the row.
    std::string_view cell(std::size_t row, std::size_t column) const;
    std::vector<std::string> cellsOf(std::size_t row) const;
    Break breakBefore(std::size_t row) const { return m_rows[row].before; }

    /// In the file. Where rows were made from columns, it is the column that tells.
    std::size_t lineOf(std::size_t row, std::size_t column = 0) const;
    void setLinesOfColumns(std::vector<std::size_t> lines) { m_columnLines = std::move(lines); }
    bool wasTurned() const { return !m_columnLines.empty(); }

    /// With rows for columns. Titles above the table stay where they are.
    Grid turned() const;

private:
    struct Row {
        std::uint32_t firstCell = 0;
        std::uint32_t line = 0;
        Break before = Break::None;
    };

    std::string m_text;
    std::vector<std::uint32_t> m_cellStarts{0};
    std::vector<Row> m_rows;
    std::size_t m_columnCount = 0;
    std::vector<std::size_t> m_columnLines;
};

/// Throws a ReadFailure that names the line.
[[noreturn]] void failOnLine(std::size_t line, const std::string& cause);
std::string placeOfLine(std::size_t line);

} // namespace chalkline
