#include "app/cli/columns.h"

#include <algorithm>

namespace chalkline {

namespace {

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(std::count_if(
        text.begin(), text.end(), [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

} // namespace

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text) + std::string(width - std::min(width, characterCount(text)), ' ');
}

void Columns::measure(const std::vector<std::string>& row) {
    m_widths.resize(std::max(m_widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
        m_widths[i] = std::max(m_widths[i], characterCount(row[i]));
}

std::string Columns::line(const std::vector<std::string>& row) const {
    constexpr std::size_t gap = 2;
    std::string text;
    for (std::size_t i = 0; i < row.size(); ++i)
        text += i + 1 < row.size() ? padded(row[i], m_widths.at(i) + gap) : row[i];
    return text;
}

void printTable(std::ostream& out, const std::vector<std::vector<std::string>>& rows) {
    Columns columns;
    for (const auto& row : rows)
        columns.measure(row);
    for (const auto& row : rows)
        out << columns.line(row) << '\n';
}

} // namespace chalkline
