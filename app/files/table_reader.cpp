#include "app/files/table_reader.h"

#include "app/files/table_cells.h"
#include "app/files/text_input.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

#include <QRegularExpression>

namespace chalkline {
namespace {

[[noreturn]] void failAt(const TableRow& row, const std::string& cause) {
    throw ReadFailure{{sentence("line {0}", std::to_string(row.line)), cause}};
}

std::string_view cellAt(const TableRow& row, std::size_t column) {
    return column < row.cells.size() ? std::string_view(row.cells[column]) : std::string_view();
}

std::vector<std::size_t> numericColumnsOf(const TableRow& row) {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < row.cells.size(); ++i)
        if (looksNumeric(row.cells[i]))
            columns.push_back(i);
    return columns;
}

/// The column called x, or else the one with a name such as "X (m)", "pos_x" or "longitude".
std::optional<std::size_t> columnCalled(const TableRow& header, const QString& letter,
                                        const QString& others) {
    for (const QString& pattern :
         {"^#?\\s*" + letter + "$", "(^|[^\\pL])d?" + letter + "($|[^\\pL])|^" + letter +
                                        "(coord|pos|val)|^(" + others + ")\\b"}) {
        const QRegularExpression name(pattern, QRegularExpression::CaseInsensitiveOption);
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < header.cells.size(); ++i)
            if (QString::fromStdString(header.cells[i]).contains(name))
                found.push_back(i);
        if (found.size() > 1)
            failAt(header,
                   sentence(R"(both "{0}" and "{1}" could be {2}; rename one)",
                            header.cells[found[0]], header.cells[found[1]], letter.toStdString()));
        if (!found.empty())
            return found.front();
    }
    return std::nullopt;
}

class TableReader {
public:
    TableReader(std::string_view text, const std::string& name, TableUse use)
        : m_text(text), m_use(use), m_builder(name) {}

    Loaded read() {
        findColumns();
        forEachDataRow([&](const TableRow& row) {
            m_habit.learnFrom(cellAt(row, m_x));
            m_habit.learnFrom(cellAt(row, m_y));
        });
        Ring ring;
        forEachDataRow([&](const TableRow& row) { take(row, ring); });
        if (m_use == TableUse::Polygon) {
            if (ring.size() < 3)
                throw ReadFailure{
                    {{},
                     "a polygon needs at least 3 rows; take these as points or vectors instead"}};
            Feature feature;
            feature.addPart({std::move(ring)});
            m_builder.add(std::move(feature));
        }
        Loaded loaded = m_builder.finish();
        loaded.scene.title = m_title;
        loaded.isTable = true;
        return loaded;
    }

private:
    template <class Visit>
    void forEachDataRow(Visit&& visit) const {
        RowReader reader(m_text);
        for (TableRow row; reader.next(row);)
            if (row.line >= m_firstLine)
                visit(row);
    }

    /// Looks at the rows down to the first with two numbers in it.
    void findColumns() {
        RowReader reader(m_text);
        std::vector<TableRow> above;
        TableRow first;
        while (reader.next(first) && numericColumnsOf(first).size() < 2) {
            constexpr std::size_t mostAbove = 50;
            if (above.size() == mostAbove)
                break;
            above.push_back(std::exchange(first, {}));
        }
        if (numericColumnsOf(first).size() < 2)
            throw ReadFailure{
                {above.empty() ? "" : sentence("line {0}", std::to_string(above.back().line)),
                 "expected rows with two numbers, x and y, but found none"}};
        m_firstLine = first.line;

        auto header = std::find_if(above.rbegin(), above.rend(),
                                   [&](const TableRow& row) { return takeHeader(row); });
        if (header != above.rend()) {
            m_firstLine = header->line + 1;
            above.erase(header.base() - 1, above.end());
        } else {
            guessColumns(first, reader);
            // A row that is half numbers is a bad row, and must not pass for a title.
            while (!above.empty() && (looksNumeric(cellAt(above.back(), m_x)) ||
                                      looksNumeric(cellAt(above.back(), m_y)))) {
                m_firstLine = above.back().line;
                above.pop_back();
            }
            if (!above.empty() && above.back().cells.size() > m_y) {
                m_header = above.back();
                above.pop_back();
            }
        }
        for (std::size_t i = 0; i < first.cells.size() && !m_label; ++i)
            if (!looksNumeric(first.cells[i]) && i != m_x && i != m_y &&
                (!first.cells[i].empty() || first.cells.size() == 3))
                m_label = i;
        for (const TableRow& row : above) {
            if (m_title.empty() && row.cells.size() == 1)
                m_title = row.cells.front();
            else
                m_builder.skip("line above the table");
        }
    }

    bool takeHeader(const TableRow& row) {
        const auto x = columnCalled(row, "x", "lon|long|lng|longitude|easting");
        const auto y = x ? columnCalled(row, "y", "lat|latitude|northing") : std::nullopt;
        if (!y || x == y)
            return false;
        m_x = *x;
        m_y = *y;
        m_header = row;
        m_isNamed = true;
        return true;
    }

    /// With no names, there must be two columns of numbers, besides one that counts the rows.
    void guessColumns(const TableRow& first, RowReader rest) {
        std::vector<std::size_t> columns = numericColumnsOf(first);
        if (columns.size() == 3) {
            std::optional<double> number = parseNumber(first.cells[columns[0]]);
            const double start = number.value_or(-1);
            bool counts = start == 0 || start == 1;
            for (TableRow row; counts && rest.next(row);)
                counts = parseNumber(cellAt(row, columns[0])) == ++*number;
            if (counts)
                columns.erase(columns.begin());
        }
        if (columns.size() > 2 && (first.cells[0] == "x" || first.cells[0] == "X"))
            failAt(first,
                   "x and y run across the page, but they must be columns; transpose the table");
        if (columns.size() > 2)
            failAt(first,
                   sentence("there are {0} columns of numbers; name two of them x and y in a "
                            "header, or, if "
                            "the commas are decimal marks, separate the cells with semicolons",
                            std::to_string(columns.size())));
        m_x = columns[0];
        m_y = columns[1];
        m_width = first.cells.size();
    }

    void take(const TableRow& row, Ring& ring) {
        static const QRegularExpression summary("^(grand )?(sub)?(totals?|sum|average|mean)\\b",
                                                QRegularExpression::CaseInsensitiveOption);
        if (row.cells == m_header.cells)
            return m_builder.skip("repeated header (the rows below it were joined on)");
        if (!looksNumeric(row.cells[0]) && QString::fromStdString(row.cells[0]).contains(summary))
            return m_builder.skip("row of totals");
        const Vec2 at{m_habit.read(cellAt(row, m_x), row.line),
                      m_habit.read(cellAt(row, m_y), row.line)};
        if (const std::size_t width = m_isNamed ? m_header.cells.size() : m_width;
            row.cells.size() > width && looksNumeric(row.cells[width]))
            failAt(row, sentence("this row has {0} cells, but the table has {1} columns; if a "
                                 "comma is a decimal "
                                 "mark, separate the cells with semicolons",
                                 std::to_string(row.cells.size()), std::to_string(width)));

        const std::string label(m_label ? cellAt(row, *m_label) : "");
        for (std::size_t i = 0; i < row.cells.size(); ++i)
            if (i != m_x && i != m_y && !row.cells[i].empty() &&
                (i != m_label || m_use == TableUse::Polygon))
                m_builder.skip(cellAt(m_header, i).empty()
                                   ? sentence("cell of column {0}", std::to_string(i + 1))
                                   : sentence("cell of the column \"{0}\"", m_header.cells[i]));
        if (m_use != TableUse::Polygon)
            m_builder.addObject(m_use == TableUse::Points ? Shape(Point{at}) : Vector{{}, at},
                                label);
        else if (ring.size() <= limits::vertices)
            ring.push_back(at);
        else
            failAt(row, sentence("the table is over the limit of {0} vertices",
                                 groupedText(limits::vertices)));
    }

    std::string_view m_text;
    TableUse m_use;
    ImportBuilder m_builder;
    DecimalHabit m_habit;
    TableRow m_header;
    bool m_isNamed = false;
    std::size_t m_firstLine = 0;
    std::size_t m_width = 0;
    std::size_t m_x = 0;
    std::size_t m_y = 1;
    std::optional<std::size_t> m_label;
    std::string m_title;
};

} // namespace

Result<Loaded> readTable(std::string_view text, const std::string& name, TableUse use) {
    return catchingFailure([&] { return TableReader(text, name, use).read(); });
}

} // namespace chalkline
