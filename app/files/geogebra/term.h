#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkline::geogebra {

/// The types of GeoGebra that formulas have too. The letters stand for them in recipes.
enum class Sort : char {
    Number = 'n',
    Angle = 'a',
    Truth = 'b',
    Point = 'P',
    Vector = 'v',
    Line = 'l',
    Segment = 's',
    Ray = 'r',
    Circle = 'c',
    Polygon = 'S',
    Chain = 'C',
    Text = 'T',
    Equation = '=',
};

/// Something of GeoGebra's, as a formula here.
struct Term {
    Sort sort = Sort::Number;
    /// The likeliest first. There are several where the two programs choose differently, as between
    /// two crossings, and the stored result has to decide. For a text, formulas are in braces.
    std::vector<std::string> ways;
    /// A point that is still written as arithmetic, whose result would be taken for a vector.
    bool isSum = false;
};

/// Each pattern with each way of each operand in its slots {0}, {1} and so on, up to a limit.
Term combine(Sort sort, const std::vector<std::string>& patterns,
             const std::vector<Term>& operands);

/// As GeoGebra would take it where that sort is wanted: an angle is its radians, a segment its
/// length and a polygon its area. None if it would not.
std::optional<Term> converted(const Term& term, Sort sort);

} // namespace chalkline::geogebra
