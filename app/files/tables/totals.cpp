#include "app/files/tables/totals.h"

#include "app/files/tables/cell_numbers.h"
#include "app/files/text_input.h"

#include <QRegularExpression>

namespace chalkline {
namespace {

using Numbers = std::vector<std::optional<double>>;

/// The sums of some rows, column by column.
class Sums {
public:
    void add(const Numbers& numbers) {
        m_sums.resize(numbers.size());
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const double number = numbers[i].value_or(0);
            m_sums[i] += number;
            const auto isMultiple = [number](double step) {
                return std::abs(std::remainder(number, step)) < 1e-9;
            };
            while (m_lastDigit > 1e-6 && !isMultiple(m_lastDigit))
                m_lastDigit /= 10;
        }
        ++m_rows;
    }

    bool areTotalled(const Numbers& numbers) const { return matches(numbers, 1); }
    bool areAveraged(const Numbers& numbers) const { return matches(numbers, m_rows); }

private:
    bool matches(const Numbers& numbers, double divisor) const {
        bool hasAny = false;
        for (std::size_t i = 0; i < numbers.size() && m_rows >= 2; ++i) {
            const double expected = m_sums[i] / divisor;
            // A spreadsheet adds up the numbers that it holds, which may have more digits than it
            // shows.
            const double shown = m_lastDigit < 1 ? m_lastDigit * (m_rows + 1) / 2 : 0;
            const double rounding = (divisor > 1 ? 0.051 : shown) + 1e-9 * (1 + std::abs(expected));
            if (numbers[i] && std::abs(*numbers[i] - expected) > rounding)
                return false;
            hasAny = hasAny || numbers[i];
        }
        return hasAny;
    }

    std::vector<double> m_sums;
    double m_rows = 0;
    double m_lastDigit = 1; ///< The place of the finest digit in any of them.
};

/// A whole word, or a sigma, where the row before has a letter, nothing, or another word.
bool standsOut(const QString& label, const QString& before) {
    static const QRegularExpression word(R"(\pL{3}|[Σ∑]|[^\x{0}-\x{52F}]{2})");
    if (label.isEmpty())
        return !before.isEmpty();
    return label.contains(word) && label.left(3) != before.left(3);
}

} // namespace

Totals findTotals(const Table& table, const TableReading& reading) {
    static const QRegularExpression known(
        "^(grand "
        ")?(sub)?(totals?|sum|average|mean|summe|gesamt|insgesamt|mittelwert|somme|suma|soma|"
        "totale|totaal|итого|всего|合计|合計|합계|Σ|∑)(?!\\pL)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    constexpr std::size_t mostAtTheEnd = 3; // A sum may have a mean and the like below it.
    const Grid& grid = table.grid();
    const std::vector<std::size_t>& records = table.records();
    std::vector<std::size_t> used;
    std::vector<std::size_t> others;
    for (std::size_t column = 0; column < reading.roles.size(); ++column)
        (reading.roles[column] > ColumnRole::Group ? used : others).push_back(column);
    if (reading.keepsTotals || !reading.columnsOf(ColumnRole::Wkt).empty())
        return {.others = records};

    const auto labelOf = [&](std::size_t row) {
        for (const std::size_t column : others)
            if (const auto cell = grid.cell(row, column); !cell.empty() && !looksNumeric(cell))
                return QString::fromUtf8(cell);
        return QString();
    };
    DecimalHabit habit;
    for (const std::size_t row : records)
        for (const std::size_t column : used)
            habit.learnFrom(grid.cell(row, column));

    Totals totals;
    Sums all;
    Sums block;
    Numbers numbers(used.size());
    QString before;
    bool followsTotals = false;
    for (std::size_t i = 0; i < records.size(); ++i) {
        const std::size_t row = records[i];
        for (std::size_t k = 0; k < used.size(); ++k) {
            const auto number =
                grid.cell(row, used[k]).empty() ? Result<double>(Error{}) : catchingFailure([&] {
                    return habit.read(measureIn(grid.cell(row, used[k])).number, 0);
                });
            numbers[k] = number ? std::optional(*number) : std::nullopt;
        }
        const QString label = labelOf(row);
        const bool endsBlock = i + 1 == records.size() || grid.breakBefore(row + 1) != Break::None;
        const bool isApart = grid.breakBefore(row) != Break::None && endsBlock && i > 2 &&
                             grid.breakBefore(row - 1) == Break::None;
        const bool isSum = all.areTotalled(numbers) || block.areTotalled(numbers);
        // A mean is also a centre, which as a point may well be wanted.
        const bool isMean =
            (followsTotals || reading.use == TableUse::Polygon) && all.areAveraged(numbers);
        const bool isLate = endsBlock || (i + mostAtTheEnd >= records.size() && i > 2);
        followsTotals =
            (!label.isEmpty() && label.contains(known) && i > 1) ||
            (isLate && (isSum || isMean) && (standsOut(label, before) || (isApart && isSum)));
        totals.isLastInDoubt = !followsTotals && isSum && label.isEmpty() && i > 3;
        if (followsTotals) {
            totals.labels.push_back(label.toStdString());
            continue;
        }
        if (grid.breakBefore(row) != Break::None)
            block = {};
        all.add(numbers);
        block.add(numbers);
        before = label;
        totals.others.push_back(row);
    }
    return totals;
}

} // namespace chalkline
