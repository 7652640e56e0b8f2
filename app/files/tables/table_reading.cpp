#include "app/files/tables/table_reading.h"

#include "app/files/tables/cell_numbers.h"
#include "app/files/tables/pairs.h"
#include "app/files/wkt_reader.h"
#include "core/geometry/angle.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <set>

#include <QRegularExpression>

namespace chalkline {
namespace {

class Guesser {
public:
    Guesser(const Table& table, std::optional<TableUse> use)
        : m_table(table), m_grid(table.grid()), m_use(use) {
        for (std::size_t column = 0; column < m_grid.columnCount(); ++column)
            m_headings.push_back(headingOf(table.heading(column)));
        roles().resize(m_headings.size());
    }

    TableGuess guess() {
        takeHeadings();
        if (!hasCoordinates())
            takeUnnamedNumbers();
        dropPolarCopy();
        m_guess.reading.use = m_use.value_or(naturalUse());
        questionSeries();
        questionUnits();
        questionAngles();
        findShapeColumn();
        findNames();
        return std::move(m_guess);
    }

private:
    using Role = ColumnRole;

    std::vector<Role>& roles() { return m_guess.reading.roles; }
    std::vector<std::size_t> all(Role role) const { return m_guess.reading.columnsOf(role); }
    bool has(Role role) const { return !all(role).empty(); }
    bool hasAngle() const { return has(Role::Degrees) || has(Role::Radians) || has(Role::Bearing); }
    bool hasPositions() const { return has(Role::X) && has(Role::Y); }
    bool hasCoordinates() const {
        return has(Role::Wkt) || hasPositions() || (has(Role::Dx) && has(Role::Dy)) ||
               (has(Role::Length) && hasAngle());
    }
    std::string_view sample(std::size_t column) const {
        return m_grid.cell(m_table.sampleRow(), column);
    }
    std::optional<double> numberAt(std::size_t row, std::size_t column) const {
        std::string text = measureIn(m_grid.cell(row, column)).number;
        std::replace(text.begin(), text.end(), ',', '.');
        return parseNumber(text);
    }

    void drop(std::initializer_list<Role> unwanted) {
        for (const Role role : unwanted)
            std::replace(roles().begin(), roles().end(), role, Role::Ignored);
    }

    void doubt(const std::string& readings, const std::string& remedy) {
        if (!m_guess.doubt)
            m_guess.doubt = {
                placeOfLine(m_grid.lineOf(m_table.header().value_or(m_table.sampleRow()))),
                readings, remedy};
    }

    void takeHeadings() {
        for (std::size_t column = 0; column < roles().size(); ++column) {
            const Heading& heading = m_headings[column];
            const bool isHalf = m_table.halfOfPair(column) != Role::Ignored;
            if (startsWithWkt(sample(column)) && !has(Role::Wkt))
                roles()[column] = Role::Wkt;
            else if (isHalf && !namesCoordinatesAt(column))
                roles()[column] = m_table.halfOfPair(column);
            else if (heading.role > Role::Group && heading.role != Role::Wkt)
                roles()[column] = heading.role;
            if (heading.isUnusual)
                doubt(sentence(
                          isAngle(heading.role)
                              ? tr("{0} could count anticlockwise from +x, or as its heading says")
                              : tr("{0} could count forwards or backwards along its axis"),
                          m_table.nameOf(column)),
                      isAngle(heading.role)
                          ? tr("give it in degrees or radians from +x, or as a bearing")
                          : tr("head it x or y, with the signs that are meant"));
        }
        takeLetters("E", "N");
        takeLetters("i", "j");
        // Beside a plain x and y, "x error" or "longitude" is some other quantity.
        for (const Role axis : {Role::X, Role::Y}) {
            const auto columns = all(axis);
            const auto isPlain = [&](std::size_t column) { return m_headings[column].isPlain; };
            for (const std::size_t column : columns)
                if (!isPlain(column) && m_table.halfOfPair(column) == Role::Ignored &&
                    std::any_of(columns.begin(), columns.end(), isPlain))
                    roles()[column] = Role::Ignored;
        }
        if (has(Role::Wkt))
            for (Role& role : roles())
                role = role == Role::Wkt ? role : Role::Ignored;
    }

    /// Whether the two halves of a column of pairs are headed as, say, r and θ, or a tip's x and y.
    bool namesCoordinatesAt(std::size_t column) const {
        const std::size_t first = m_table.halfOfPair(column) == Role::X ? column : column - 1;
        const Role a = m_headings[first].role;
        const Role b = m_headings[first + 1].role;
        return (a == Role::TipX && b == Role::TipY) || (a == Role::Dx && b == Role::Dy) ||
               (a == Role::Length && isAngle(b)) || (a == Role::Y && b == Role::X);
    }

    /// Headings that mean x and y only when both are there.
    void takeLetters(const QString& x, const QString& y) {
        const auto find = [&](const QString& letter) {
            std::size_t column = 0;
            while (column < roles().size() && QString::fromUtf8(m_table.heading(column))
                                                      .section(' ', 0, 0)
                                                      .compare(letter, Qt::CaseInsensitive) != 0)
                ++column;
            return column;
        };
        if (!hasCoordinates() && std::max(find(x), find(y)) < roles().size()) {
            roles()[find(x)] = Role::X;
            roles()[find(y)] = Role::Y;
        }
    }

    /// Whether a column holds 1, 2, 3… or, with `inRuns`, 1, 1, 1, 2, 2, 2…; or the same from 0.
    bool counts(std::size_t column, bool inRuns) const {
        std::optional<double> last;
        for (const std::size_t row : m_table.records()) {
            const auto number = parseNumber(m_grid.cell(row, column));
            if (!number && row == m_table.records().back())
                break; // It may be the totals.
            const double rise = number.value_or(-1) - last.value_or(0);
            const bool follows = rise == 1 || (rise == 0 && (inRuns || !last));
            if (!follows)
                return false;
            last = number;
        }
        return !inRuns || makesGroups(column);
    }

    void takeUnnamedNumbers() {
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < roles().size(); ++column)
            if (looksMeasured(sample(column)) && m_headings[column].role != Role::Group)
                columns.push_back(column);
        const std::size_t count = columns.size();
        const bool isGrouped = count == 3 && counts(columns[0], true);
        if (count == 3 && (isGrouped || counts(columns[0], false))) {
            m_numberedShapes = isGrouped ? std::optional(columns[0]) : std::nullopt;
            columns.erase(columns.begin());
        }
        const std::vector<Role> named = std::exchange(roles(), std::vector<Role>(roles().size()));
        for (std::size_t i = 0; i + 1 < columns.size() && (i == 0 || standsInPairs(columns));
             i += 2)
            takeUnnamedPair(columns[i], columns[i + 1], named);

        const std::size_t rows = m_table.records().size();
        if (columns.size() > 2 && !standsInPairs(columns))
            doubt(trCounted("there is {0} column of numbers", "there are {0} columns of numbers",
                            columns.size()),
                  tr("name two of them x and y in a header, or, if the commas are decimal marks, "
                     "separate the cells with semicolons"));
        else if (rows == 2 && count == 2 && m_table.header() && m_grid.columnCount() == 2 &&
                 named[0] == Role::Ignored && named[1] == Role::Ignored)
            doubt(tr("each row could be an x and a y, or each column could"),
                  tr("label them x and y"));
        else if (rows == 2 && count == 3 && m_grid.columnCount() == 3 && !m_table.header())
            doubt(tr("this could be two numbered rows, or a row of x and a row of y"),
                  tr("label them x and y"));
        else if (m_grid.wasTurned())
            m_guess.notes.emplace_back(tr("took one row as x and the next as y"));
    }

    /// Whether these columns come two by two, with others between.
    static bool standsInPairs(const std::vector<std::size_t>& columns) {
        for (std::size_t i = 1; i < columns.size(); ++i)
            if ((columns[i] == columns[i - 1] + 1) != (i % 2 == 1))
                return false;
        return columns.size() % 2 == 0;
    }

    /// One heading that is known, or a degree sign, tells what the other column is.
    void takeUnnamedPair(std::size_t first, std::size_t second, const std::vector<Role>& named) {
        const auto angleIn = [&](std::size_t column) -> std::optional<Role> {
            if (isAngle(named[column]))
                return named[column];
            if (compassBearing(sample(column)))
                return Role::Bearing;
            const std::string unit = measureIn(sample(column)).unit;
            const bool isMarked = unit == "°" || unit == "deg" || unit == "rad" ||
                                  angleWithPi(sample(column)) ||
                                  m_table.heading(column).find("°") != std::string_view::npos;
            return isMarked ? std::optional(Role::Degrees) : std::nullopt;
        };
        if (named[first] == Role::Y || named[second] == Role::X ||
            (angleIn(first) && !angleIn(second)))
            std::swap(first, second);
        const auto angle = angleIn(first) ? std::nullopt : angleIn(second);
        roles()[first] = angle ? Role::Length : Role::X;
        roles()[second] = angle.value_or(Role::Y);
        if (angle || m_table.header())
            m_guess.notes.push_back(
                sentence(angle ? tr("took {0} as a length and {1} as its direction")
                               : tr("took {0} as x and {1} as y"),
                         m_table.nameOf(first), m_table.nameOf(second)));
    }

    /// A length and a direction beside x and y are mostly the same vector over again.
    void dropPolarCopy() {
        const bool isWhole = has(Role::Length) && hasAngle();
        bool isCopy = has(Role::Dx) || has(Role::TipX);
        if (isWhole && !isCopy && hasPositions()) {
            const std::size_t row = m_table.sampleRow();
            const double size = length({numberAt(row, all(Role::X)[0]).value_or(0),
                                        numberAt(row, all(Role::Y)[0]).value_or(0)});
            isCopy = std::abs(numberAt(row, all(Role::Length)[0]).value_or(size) - size) <=
                     0.02 * size + 0.05;
        }
        if (!isWhole || isCopy)
            drop({Role::Length, Role::Degrees, Role::Radians, Role::Bearing});
        if (!has(Role::Dx) || !has(Role::Dy))
            drop({Role::Dx, Role::Dy});
        if (!hasPositions())
            drop({Role::X, Role::Y, Role::TipX, Role::TipY});
    }

    TableUse naturalUse() const {
        const QString first = QString::fromUtf8(m_table.heading(0)).toLower();
        if (!has(Role::Wkt) && (first == "vector" || first == "vektor" || first == "force"))
            return TableUse::Vectors;
        const bool isDirected =
            has(Role::Length) && (has(Role::Bearing) || !m_headings[all(Role::Length)[0]].isPlain);
        return has(Role::Dx) || has(Role::TipX) || isDirected ? TableUse::Vectors
                                                              : TableUse::Polygon;
    }

    void questionSeries() {
        const auto xs = all(Role::X);
        const auto ys = all(Role::Y);
        if (xs.size() != ys.size()) {
            const auto& more = xs.size() > ys.size() ? xs : ys;
            doubt(sentence(tr("both \"{0}\" and \"{1}\" could be {2}"), m_table.heading(more[0]),
                           m_table.heading(more[1]), xs.size() > ys.size() ? "x" : "y"),
                  tr("rename one"));
            for (std::size_t i = std::min(xs.size(), ys.size()); i < more.size(); ++i)
                roles()[more[i]] = Role::Ignored;
        } else if (xs.size() == 2 && m_guess.reading.use == TableUse::Vectors) {
            doubt(tr("each row could be two vectors, or the tail and tip of one"),
                  tr("head the second pair \"tip x\" and \"tip y\", or put each vector in a row of "
                     "its own"));
        } else if (xs.size() > 2 && m_table.halfOfPair(xs[0]) == Role::X && !m_table.header() &&
                   m_guess.reading.use == TableUse::Polygon) {
            doubt(tr("each column of pairs could be a shape, or each row could"),
                  tr("give the columns headings"));
        }
    }

    void questionUnits() {
        static const QRegularExpression unit(
            R"((?:[(\[/]|\bin )\s*(mm|cm|dm|m|km|in|ft|yd|mi|px|N|kN)\s*[)\]]?$)");
        const auto unitOf = [this](std::size_t column) {
            return unit.match(QString::fromUtf8(m_table.heading(column))).captured(1);
        };
        for (const auto& [across, up] :
             {std::pair(Role::X, Role::Y), std::pair(Role::Dx, Role::Dy)}) {
            const QString first = has(across) && has(up) ? unitOf(all(across)[0]) : QString();
            const QString second = first.isEmpty() ? first : unitOf(all(up)[0]);
            if (!second.isEmpty() && first != second)
                doubt(
                    sentence(tr("the numbers could be taken as they stand, or {0} turned into {1}"),
                             second.toStdString(), first.toStdString()),
                    tr("give both columns one unit"));
        }
    }

    void questionAngles() {
        for (const std::size_t column : all(Role::Degrees)) {
            bool areSmall = !m_headings[column].isPlain;
            bool areWhole = true;
            for (auto row = m_table.records().begin(); areSmall && row != m_table.records().end();
                 ++row) {
                const double number = numberAt(*row, column).value_or(0);
                areSmall =
                    std::abs(number) < 6.3 && measureIn(m_grid.cell(*row, column)).unit.empty();
                areWhole = areWhole && number == std::floor(number);
            }
            if (areSmall && !areWhole)
                doubt(sentence(tr("{0} could be in degrees or in radians"), m_table.nameOf(column)),
                      tr("put (deg) or (rad) in its heading"));
        }
    }

    /// Whether a column's values come in runs, each long enough for a polygon. An empty cell goes
    /// on with the run, and a last row by itself may be the totals.
    bool makesGroups(std::size_t column) const {
        std::set<std::string_view> seen;
        std::string_view current;
        std::size_t run = 0;
        for (const std::size_t row : m_table.records()) {
            const std::string_view value = m_grid.cell(row, column);
            if (!value.empty() && value != current) {
                if ((!seen.empty() && run < 3) || (seen.empty() && run > 0) ||
                    !seen.insert(value).second)
                    return false;
                current = value;
                run = 0;
            }
            ++run;
        }
        return run >= 3 ? seen.size() >= 2 : run == 1 && seen.size() >= 3;
    }

    void findShapeColumn() {
        if (m_guess.reading.use != TableUse::Polygon || has(Role::Wkt))
            return;
        std::optional<std::size_t> found;
        for (std::size_t column = 0; column < roles().size() && !found; ++column)
            if (m_headings[column].role == Role::Group && roles()[column] == Role::Ignored)
                found = column;
        for (std::size_t column = 0; column < roles().size() && !found; ++column) {
            if (roles()[column] != Role::Ignored || !makesGroups(column))
                continue;
            found = column;
            const QString heading = QString::fromUtf8(m_table.heading(column)).toLower();
            if (m_headings[column].role == Role::Name || heading.endsWith("id") ||
                column == m_numberedShapes || (column == 0 && !looksNumeric(sample(column))))
                m_guess.notes.push_back(
                    sentence(tr("made a polygon for each value of {0}"), m_table.nameOf(column)));
            else
                doubt(sentence(tr("the rows could be one polygon, or one for each value of {0}"),
                               m_table.nameOf(column)),
                      tr("head it \"shape\", or take it out"));
        }
        if (found)
            roles()[*found] = Role::Group;
    }

    /// One column of names, and one more just before each further x and y.
    void findNames() {
        const auto isFree = [&](std::size_t column) {
            return roles()[column] == Role::Ignored && !looksNumeric(sample(column)) &&
                   (!sample(column).empty() || (column == 0 && roles().size() == 3));
        };
        for (std::size_t column = 0; column < roles().size() && !has(Role::Name); ++column)
            if (isFree(column) && m_headings[column].role == Role::Name)
                roles()[column] = Role::Name;
        for (std::size_t column = 0; column < roles().size(); ++column)
            if (isFree(column) &&
                (!has(Role::Name) || (column + 1 < roles().size() &&
                                      roles()[column + 1] == Role::X && column > all(Role::X)[0])))
                roles()[column] = Role::Name;
    }

    const Table& m_table;
    const Grid& m_grid;
    std::optional<TableUse> m_use;
    std::vector<Heading> m_headings;
    std::optional<std::size_t> m_numberedShapes;
    TableGuess m_guess;
};

} // namespace

Error TableDoubt::asError() const {
    return {place, sentence(trAs("a doubt, and its remedy", "{0}; {1}"), readings, remedy)};
}

std::vector<std::size_t> TableReading::columnsOf(ColumnRole role) const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < roles.size(); ++column)
        if (roles[column] == role)
            columns.push_back(column);
    return columns;
}

bool seemsToRunAcross(const Grid& grid) {
    constexpr std::size_t mostRows = 40;
    constexpr std::size_t columnsToTry = 20;
    if (grid.rowCount() > mostRows)
        return false;
    std::vector<std::string> labels;
    std::vector<std::size_t> numbers; // In each row that has any.
    std::vector<std::size_t> pairs;
    for (std::size_t row = 0; row < grid.rowCount(); ++row) {
        std::vector<std::string> cells = grid.cellsOf(row);
        cells.resize(std::min(cells.size(), columnsToTry));
        const auto numberCount =
            static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), looksMeasured));
        if (numberCount == 0 && namesCoordinates(cells) && numbers.empty())
            return false;
        if (const auto count = std::count_if(cells.begin(), cells.end(), isPairOfNumbers);
            count > 0)
            pairs.push_back(static_cast<std::size_t>(count));
        if (numberCount > 0) {
            numbers.push_back(numberCount);
            labels.push_back(*std::find_if(cells.begin(), cells.end(),
                                           [](const std::string& cell) { return !cell.empty(); }));
        }
    }
    if (!pairs.empty())
        return pairs.size() < 3 && pairs.front() >= 3;
    // Vectors may be called x and y, but then there are others beside them, or just two numbers
    // each.
    const auto isUnknown = [](const std::string& label) {
        return headingOf(label).role == ColumnRole::Ignored;
    };
    if (namesCoordinates(labels))
        return numbers.front() != 2 || std::count_if(labels.begin(), labels.end(), isUnknown) <= 1;
    const bool isCounted = labels == std::vector<std::string>{"1", "2"} ||
                           labels == std::vector<std::string>{"0", "1"};
    return numbers.size() == 2 && numbers[0] == numbers[1] &&
           numbers[0] >= (isCounted && grid.rowCount() == 2 ? 4 : 3);
}

TableGuess guessReading(const Table& table, std::optional<TableUse> use) {
    return Guesser(table, use).guess();
}

} // namespace chalkline
