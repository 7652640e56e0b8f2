#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

/// Lining text up in a terminal.
namespace chalkline {

/// The text with spaces after it, up to a width in characters.
std::string padded(std::string_view text, std::size_t width);

/// Each column is as wide as the widest cell that has been measured in it.
class Columns {
public:
    void measure(const std::vector<std::string>& row);
    std::string line(const std::vector<std::string>& row) const;

private:
    std::vector<std::size_t> m_widths;
};

/// Measures all the rows, and prints them.
void printTable(std::ostream& out, const std::vector<std::vector<std::string>>& rows);

} // namespace chalkline
