#include "app/files/tables/grid_reader.h"

#include "app/files/tables/cell_numbers.h"
#include "app/files/tables/headings.h"
#include "app/files/tables/pairs.h"
#include "app/files/wkt_reader.h"

#include <QByteArray>
#include <QString>

#include <algorithm>
#include <array>

namespace chalkline {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

bool isBlank(std::string_view line) {
    return line.find_first_not_of(" \t") == nowhere;
}

/// A comment, a code fence, or a ruled line such as Markdown's |:---|---:|.
bool isAside(std::string_view line) {
    const bool isRule =
        line.find_first_not_of(" \t|:+=-") == nowhere && line.find_first_of("=-") != nowhere;
    return isRule || line.starts_with("# ") || line.starts_with("//") || line.starts_with("```") ||
           line.starts_with("sep=");
}

class RowReader {
public:
    RowReader(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    /// Adds up to that many rows.
    Grid read(std::size_t most = nowhere) {
        Grid grid;
        Break before = Break::None;
        while (!m_rest.empty() && grid.rowCount() < most) {
            const std::size_t number = ++m_line;
            const std::size_t rows = grid.rowCount();
            if (isAside(m_rest.substr(0, m_rest.find('\n')))) {
                const std::string_view line = takeLine(m_rest);
                if (rows == 0 && line.starts_with("# "))
                    addIfHeader(grid, line.substr(2), number);
                continue;
            }
            grid.addRow(takeRow(), number, before);
            before = grid.rowCount() == rows ? Break::Gap : Break::None;
        }
        return grid;
    }

private:
    /// NumPy and gnuplot write their headings as a comment.
    void addIfHeader(Grid& grid, std::string_view comment, std::size_t number) const {
        const std::vector<std::string> cells = RowReader(comment, m_separator).takeRow();
        const auto isUnknown = [](const std::string& cell) {
            return headingOf(cell).role == ColumnRole::Ignored;
        };
        if (namesCoordinates(cells) && std::count_if(cells.begin(), cells.end(), isUnknown) <= 1)
            grid.addRow(cells, number);
    }

    std::vector<std::string> takeRow() {
        std::vector<std::string> cells;
        if (m_separator == '|' && m_rest.starts_with('|'))
            m_rest.remove_prefix(1);
        for (bool isEnd = false; !isEnd;) {
            cells.push_back(takeCell());
            isEnd = m_rest.empty() || m_rest.front() == '\n';
            m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
        }
        return cells;
    }

    /// A doubled quote stands for one. A quote that is never closed is only a character.
    std::string takeQuoted() {
        std::size_t close = m_rest.starts_with('"') ? m_rest.find('"', 1) : nowhere;
        while (close != nowhere && m_rest.substr(close + 1).starts_with('"'))
            close = m_rest.find('"', close + 2);
        if (close == nowhere)
            return {};
        std::string text = QByteArray(m_rest.data() + 1, static_cast<qsizetype>(close) - 1)
                               .replace("\"\"", "\"")
                               .toStdString();
        m_line += static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
        m_rest.remove_prefix(close + 1);
        return text;
    }

    /// A separator between brackets does not end the cell, unless they are left open.
    std::size_t endOfCell() {
        std::size_t firstSeparator = nowhere;
        int depth = 0;
        std::size_t at = 0;
        for (; at < m_rest.size() && m_rest[at] != '\n'; ++at) {
            const char c = m_rest[at];
            if (m_unclosedOn != m_line)
                depth = std::max(0, depth + (c == '(' || c == '[' ? 1 : 0) -
                                        (c == ')' || c == ']' ? 1 : 0));
            if (c != m_separator && (m_separator != ' ' || c != '\t'))
                continue;
            if (depth == 0 || m_separator == '\t')
                return at;
            firstSeparator = std::min(firstSeparator, at);
        }
        if (depth == 0)
            return at;
        m_unclosedOn = m_line;
        return std::min(firstSeparator, at);
    }

    std::string takeCell() {
        const std::string_view blanks = m_separator == '\t' ? " " : " \t";
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(blanks), m_rest.size()));
        std::string cell = takeQuoted();
        const std::size_t end = endOfCell();
        cell += m_rest.substr(0, end);
        m_rest.remove_prefix(end);
        const auto isPlain = [](char c) { return c > ' '; };
        if (cell.empty() || (isPlain(cell.front()) && isPlain(cell.back())))
            return cell;
        return QString::fromStdString(cell).remove(QChar(0x200B)).trimmed().toStdString();
    }

    std::string_view m_rest;
    char m_separator;
    std::size_t m_line = 0;
    std::size_t m_unclosedOn =
        0; ///< The line, so that its end is not searched again for each cell.
};

/// The rows that hold coordinates, and then the fewer cells of anything else the better.
std::pair<int, int> scoreOf(const Grid& grid) {
    constexpr std::size_t columnsToTry = 200;
    std::pair score{0, 0};
    for (std::size_t row = 0; row < grid.rowCount(); ++row) {
        int numbers = 0;
        int words = 0;
        for (std::size_t column = 0; column < std::min(grid.widthOf(row), columnsToTry); ++column) {
            const std::string_view cell = grid.cell(row, column);
            const int held = isPairOfNumbers(cell) || startsWithWkt(cell) ? 2
                             : looksMeasured(cell)                        ? 1
                                                                          : 0;
            const auto pair = held == 2 ? pairIn(cell) : std::nullopt;
            const bool hidesSeparator = pair && pair->name.find_first_of(",;|\t") != nowhere;
            numbers +=
                hidesSeparator || (startsWithWkt(cell) && grid.columnCount() == 1) ? 0 : held;
            words += held == 0 && !cell.empty() ? 1 : 0;
        }
        const bool isHeader = numbers < 2 && namesCoordinates(grid.cellsOf(row));
        if (numbers >= 2 || isHeader)
            score = {score.first + 1, score.second - (isHeader ? 0 : words)};
    }
    return score;
}

char separatorOf(std::string_view text) {
    constexpr std::size_t rowsToTry = 60;
    constexpr std::size_t bytesToTry = 1 << 20;
    std::optional<std::pair<int, int>> best;
    char chosen = ',';
    for (const char separator : {'\t', ';', '|', ',', '&', ' '}) {
        const auto score =
            scoreOf(RowReader(text.substr(0, bytesToTry), separator).read(rowsToTry));
        if (!best || score > *best) {
            best = score;
            chosen = separator;
        }
    }
    return chosen;
}

/// None unless every line is a list of pairs, or a title. Cells between tabs are a table's.
std::optional<Grid> gridOfLists(std::string_view text) {
    Grid grid;
    Break before = Break::None;
    bool hasPairs = false;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (isAside(line) || line.find_first_not_of(" \t[]{},;") == nowhere) {
            before = isBlank(line) ? std::max(before, Break::Gap) : before;
            continue;
        }
        const auto list = pairListIn(line);
        if (!list && (line.find_first_of(",;|\t") != nowhere ||
                      looksMeasured(line.substr(0, line.find(' ')))))
            return std::nullopt;
        if (list && list->pairs.size() > 1 && line.find(")\t") != nowhere)
            return std::nullopt;
        const std::string title =
            list ? list->title : QString::fromUtf8(line).trimmed().toStdString();
        if (!title.empty() || list->isEnclosed)
            before = Break::Firm;
        if (!title.empty())
            grid.addRow(std::array{title}, number, std::exchange(before, Break::None));
        if (!list)
            continue;
        hasPairs = true;
        for (const NamedPair& pair : list->pairs)
            grid.addRow(std::array{pair.name, pair.x, pair.y}, number,
                        std::exchange(before, Break::None));
        before = list->pairs.size() > 1 && !list->goesOn ? Break::Gap : Break::None;
    }
    return hasPairs ? std::optional(std::move(grid)) : std::nullopt;
}

} // namespace

Grid readGrid(std::string_view text) {
    const std::string plain = withoutMarkup(text);
    if (auto lists = gridOfLists(plain))
        return std::move(*lists);
    return RowReader(plain, separatorOf(plain)).read();
}

} // namespace chalkline
