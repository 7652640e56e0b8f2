#include "app/export/csv_table.h"

#include "core/numbers/number_text.h"

#include <QRegularExpression>

#include <cmath>

namespace chalkline {

namespace {

/// Whether a spreadsheet would take this text for a formula, a number or a date.
bool wouldBeConverted(const QString& text) {
    static const QRegularExpression pattern(
        R"(^ *([-=+@\t\r\n]|[( .,]*\d[-\d .,/:%()]*([eE][-+]?\d+ *)?$))");
    return pattern.match(text).hasMatch();
}

} // namespace

CsvTable& CsvTable::text(std::string_view value) {
    QByteArray cell(value.data(), std::ssize(value));
    if (wouldBeConverted(QString::fromUtf8(cell)))
        cell.prepend('\'');
    if (value.find_first_of(",;\"\t\r\n") != std::string_view::npos)
        cell = '"' + cell.replace('"', "\"\"") + '"';
    return add(cell);
}

CsvTable& CsvTable::number(std::optional<double> value) {
    QByteArray cell = value && std::isfinite(*value)
                          ? QByteArray::fromStdString(shortestText(*value))
                          : QByteArray();
    return add(m_separator == ';' ? cell.replace('.', ',') : cell);
}

void CsvTable::endRow() {
    m_bytes.chop(1);
    m_bytes += "\r\n";
}

CsvTable& CsvTable::add(const QByteArray& cell) {
    m_bytes.append(cell).append(m_separator);
    return *this;
}

} // namespace chalkline
