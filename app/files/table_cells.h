#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Cutting text into rows and cells, however it was saved.
namespace chalkline {

struct TableRow {
    std::size_t line = 0;
    std::vector<std::string> cells; ///< Trimmed, and without the empty ones at the end.
};

class RowReader {
public:
    /// Finds the separator from the first lines: a tab, semicolon, bar, comma or spaces.
    explicit RowReader(std::string_view text);

    /// Passes over empty rows and comments. A pair such as "(1, 2)" gives two cells, and each
    /// further pair on its line gives a row. False at the end.
    bool next(TableRow& row);

private:
    RowReader(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    std::string takeCell();
    bool takePairs();

    std::string_view m_rest;
    char m_separator;
    std::size_t m_line = 0;
    std::vector<TableRow> m_waiting; ///< The next is last.
};

/// Whether a cell is a number under some habit of writing them.
bool looksNumeric(std::string_view cell);

/// Which of "." and "," is the decimal mark in a table, from the cells that leave no doubt.
class DecimalHabit {
public:
    void learnFrom(std::string_view cell);
    /// Throws a ReadFailure that names the line if the cell is no number, or could be two.
    double read(std::string_view cell, std::size_t line) const;

private:
    bool m_hasPoint = false;
    bool m_hasComma = false;
};

} // namespace chalkline
