#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Coordinates in brackets, as textbooks, Desmos and GeoGebra write them.
namespace chalkline {

struct NamedPair {
    std::string name; ///< May be empty.
    std::string x;
    std::string y;
};

/// For a cell such as "(1, 2)", "A = (1|2)" or "(r, θ)". The parts need not be numbers.
std::optional<NamedPair> pairIn(std::string_view cell);
bool isPairOfNumbers(std::string_view cell);

/// A line that holds nothing but pairs.
struct PairList {
    std::string title;
    std::vector<NamedPair> pairs;
    bool isEnclosed = false; ///< By braces or the like, so it is a list of its own.
    bool goesOn = false;     ///< It ends in a comma.
};
std::optional<PairList> pairListIn(std::string_view line);

/// The text without LaTeX's and Markdown's dress, line for line.
std::string withoutMarkup(std::string_view text);

} // namespace chalkline
