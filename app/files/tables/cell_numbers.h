#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Numbers as people write them in cells.
namespace chalkline {

/// Whether a cell is a number under some habit of writing them.
bool looksNumeric(std::string_view cell);

/// A cell such as "10 N" or "30°", taken apart. The unit is empty if there is none.
struct Measure {
    std::string number;
    std::string unit;
};
Measure measureIn(std::string_view cell);

/// Degrees clockwise from north, for "NE" or "S 30° W".
std::optional<double> compassBearing(std::string_view cell);
/// Degrees, for a cell such as "π/6".
std::optional<double> angleWithPi(std::string_view cell);

/// Whether a cell is any of the above.
bool looksMeasured(std::string_view cell);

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
