#include "app/files/tables/grid.h"

#include "app/files/text_input.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <algorithm>

namespace chalkline {

void Grid::addRow(std::span<const std::string> cells, std::size_t line, Break before) {
    constexpr std::size_t mostOtherRows = limits::objects; // Headings, and a title for each shape.
    while (!cells.empty() && cells.back().empty())
        cells = cells.first(cells.size() - 1);
    if (cells.empty())
        return;
    if (m_rows.size() > limits::vertices + mostOtherRows)
        failOnLine(line,
                   trCounted("the table is over the limit of {0} vertex",
                             "the table is over the limit of {0} vertices", limits::vertices));
    m_rows.push_back({static_cast<std::uint32_t>(m_cellStarts.size() - 1),
                      static_cast<std::uint32_t>(line), before});
    for (const std::string& cell : cells) {
        m_text += cell;
        m_cellStarts.push_back(static_cast<std::uint32_t>(m_text.size()));
    }
    m_columnCount = std::max(m_columnCount, cells.size());
}

std::size_t Grid::widthOf(std::size_t row) const {
    return (row + 1 < m_rows.size() ? m_rows[row + 1].firstCell : m_cellStarts.size() - 1) -
           m_rows[row].firstCell;
}

std::string_view Grid::cell(std::size_t row, std::size_t column) const {
    if (column >= widthOf(row))
        return {};
    const std::size_t index = m_rows[row].firstCell + column;
    return std::string_view(m_text).substr(m_cellStarts[index],
                                           m_cellStarts[index + 1] - m_cellStarts[index]);
}

std::vector<std::string> Grid::cellsOf(std::size_t row) const {
    std::vector<std::string> cells;
    for (std::size_t column = 0; column < widthOf(row); ++column)
        cells.emplace_back(cell(row, column));
    return cells;
}

std::size_t Grid::lineOf(std::size_t row, std::size_t column) const {
    return column < m_columnLines.size() ? m_columnLines[column] : m_rows[row].line;
}

Grid Grid::turned() const {
    Grid result;
    std::size_t first = 0;
    for (; first + 1 < rowCount() && widthOf(first) == 1; ++first)
        result.addRow(cellsOf(first), lineOf(first));
    for (std::size_t row = first; row < rowCount(); ++row)
        result.m_columnLines.push_back(lineOf(row));
    std::vector<std::string> cells(rowCount() - first);
    for (std::size_t column = 0; column < columnCount(); ++column) {
        for (std::size_t row = first; row < rowCount(); ++row)
            cells[row - first] = cell(row, column);
        const bool followsGap = column > 0 && cell(rowCount() - 1, column - 1).empty();
        result.addRow(cells, lineOf(first), followsGap ? Break::Gap : Break::None);
    }
    return result;
}

std::string placeOfLine(std::size_t line) {
    return sentence(tr("line {0}"), std::to_string(line));
}

void failOnLine(std::size_t line, const std::string& cause) {
    throw ReadFailure{{placeOfLine(line), cause}};
}

} // namespace chalkline
