#include "app/files/tables/table.h"

#include "app/files/tables/cell_numbers.h"
#include "app/files/tables/pairs.h"
#include "app/files/text_input.h"
#include "app/files/wkt_reader.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace chalkline {
namespace {

constexpr std::size_t mostRowsAbove = 50;

/// A geometry counts as two.
std::size_t numbersIn(const Grid& grid, std::size_t row) {
    std::size_t count = 0;
    for (const std::string& cell : grid.cellsOf(row))
        count += startsWithWkt(cell) ? 2 : looksMeasured(cell) ? 1 : 0;
    return count;
}

/// A cell of a column of pairs, as a name, x and y. Above the first pair it is a heading.
NamedPair halvesOf(std::string_view cell, bool isHeading) {
    const auto pair = pairIn(cell);
    const std::string text(cell);
    if (!isHeading || text.empty())
        return pair.value_or(NamedPair{{}, text, {}});
    if (pair && namesCoordinates(std::array{pair->x, pair->y}))
        return {{}, pair->x, pair->y};
    return {{}, text + " x", text + " y"};
}

} // namespace

Table::Table(std::shared_ptr<const Grid> cells, bool runsAcross) : m_grid(std::move(cells)) {
    if ((runsAcross ? m_grid->rowCount() : m_grid->columnCount()) > mostColumns)
        throw ReadFailure{{{},
                           trCounted("the table is over the limit of {0} column",
                                     "the table is over the limit of {0} columns", mostColumns)}};
    if (runsAcross && m_grid->rowCount() > 0)
        m_grid = std::make_shared<Grid>(m_grid->turned());
    splitPairs();
    findHeader();
    for (std::size_t row = m_firstRow; row < m_grid->rowCount(); ++row)
        if (!isTitle(row) && !repeatsHeader(row))
            m_records.push_back(row);
}

void Table::splitPairs() {
    const Grid& whole = *m_grid;
    std::vector<std::optional<std::size_t>> firstPairs(whole.columnCount());
    for (std::size_t row = 0; row < std::min(whole.rowCount(), mostRowsAbove); ++row)
        for (std::size_t column = 0; column < whole.widthOf(row); ++column)
            if (!firstPairs[column] && isPairOfNumbers(whole.cell(row, column)))
                firstPairs[column] = row;
    if (std::count(firstPairs.begin(), firstPairs.end(), std::nullopt) == std::ssize(firstPairs))
        return;

    std::vector<bool> isNamed;
    std::vector<std::size_t> lines;
    for (std::size_t column = 0; const auto first : firstPairs) {
        isNamed.push_back(first && !pairIn(whole.cell(*first, column))->name.empty());
        if (!first || isNamed.back())
            m_halves.push_back(ColumnRole::Ignored);
        if (first)
            m_halves.insert(m_halves.end(), {ColumnRole::X, ColumnRole::Y});
        lines.resize(m_halves.size(), whole.lineOf(0, column++));
    }
    auto split = std::make_shared<Grid>();
    for (std::size_t row = 0; row < whole.rowCount(); ++row) {
        std::vector<std::string> cells;
        for (std::size_t column = 0; column < whole.widthOf(row); ++column) {
            const std::string_view cell = whole.cell(row, column);
            if (!firstPairs[column] || (whole.widthOf(row) == 1 && !pairIn(cell))) {
                cells.emplace_back(cell);
                continue;
            }
            const NamedPair halves = halvesOf(cell, row < *firstPairs[column]);
            if (isNamed[column])
                cells.push_back(halves.name);
            cells.insert(cells.end(), {halves.x, halves.y});
        }
        split->addRow(cells, whole.lineOf(row), whole.breakBefore(row));
    }
    if (whole.wasTurned())
        split->setLinesOfColumns(std::move(lines));
    m_grid = std::move(split);
}

void Table::findHeader() {
    const Grid& grid = *m_grid;
    const std::size_t end = std::min(grid.rowCount(), mostRowsAbove);
    for (; m_sampleRow < end; ++m_sampleRow) {
        // A heading may be a number, such as a year, and a record may have a name such as x.
        const std::size_t numbers = numbersIn(grid, m_sampleRow);
        if ((!m_header || numbers == 0) && namesCoordinates(grid.cellsOf(m_sampleRow)) &&
            (numbers < 2 || m_sampleRow == 0))
            m_header = m_sampleRow;
        else if (numbers >= (m_header ? 1 : 2))
            break;
    }
    if (m_sampleRow == end)
        throw ReadFailure{{end == 0 ? "" : placeOfLine(grid.lineOf(end - 1)),
                           tr("expected rows with two numbers, x and y, but found none")}};
    m_firstRow = m_header ? *m_header + 1 : m_sampleRow;
    if (m_header)
        return;
    // A row that is half numbers is a bad row, and must not pass for a header.
    const auto sharesNumber = [&](std::size_t row) {
        for (std::size_t column = 0; column < grid.widthOf(row); ++column)
            if (looksNumeric(grid.cell(row, column)) &&
                looksNumeric(grid.cell(m_sampleRow, column)))
                return true;
        return false;
    };
    while (m_firstRow > 0 && sharesNumber(m_firstRow - 1))
        --m_firstRow;
    if (m_firstRow > 0 && (grid.widthOf(m_firstRow - 1) > 1 || grid.widthOf(m_sampleRow) == 1))
        m_header = m_firstRow - 1;
}

std::string_view Table::heading(std::size_t column) const {
    return m_header ? m_grid->cell(*m_header, column) : std::string_view();
}

std::string Table::nameOf(std::size_t column) const {
    return heading(column).empty() ? sentence(tr("column {0}"), std::to_string(column + 1))
                                   : sentence(tr("the column \"{0}\""), heading(column));
}

ColumnRole Table::halfOfPair(std::size_t column) const {
    return column < m_halves.size() ? m_halves[column] : ColumnRole::Ignored;
}

bool Table::isTitle(std::size_t row) const {
    static const QRegularExpression twoNumbers(R"(\d[^\d.]+\d|^[-+]?[\d.])");
    const Grid& grid = *m_grid;
    if (grid.widthOf(row) != 1 || QString::fromUtf8(grid.cell(row, 0)).contains(twoNumbers) ||
        startsWithWkt(grid.cell(row, 0)))
        return false;
    const bool isFirstTitled = grid.widthOf(0) == 1 || grid.widthOf(m_firstRow) == 1;
    const bool isOverHeader = row + 1 < grid.rowCount() && repeatsHeader(row + 1);
    return row < m_sampleRow || grid.breakBefore(row) != Break::None || isOverHeader ||
           (isFirstTitled && grid.cell(row, 0).size() > 2);
}

bool Table::repeatsHeader(std::size_t row) const {
    return m_header && m_grid->cell(row, 0) == heading(0) && m_grid->cell(row, 1) == heading(1) &&
           m_grid->cellsOf(row) == m_grid->cellsOf(*m_header);
}

} // namespace chalkline
