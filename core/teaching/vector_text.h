#pragma once

#include "core/analysis/vector_analysis.h"
#include "core/teaching/notation.h"

#include <vector>

/// What the Vectors panel and `report` say.
namespace chalkline {

struct Row {
    std::string label;
    std::string value;
    std::string brief; ///< The value without its working, where there is any, for narrow places.
    std::string briefLabel;
};

std::vector<Row> vectorRows(const VectorMeasures& measures, const Notation& notation);

struct NamedVector {
    std::string name;
    ExactVec2 value;
};

std::vector<Row> pairRows(const NamedVector& a, const NamedVector& b, const PairMeasures& measures,
                          const Notation& notation);

/// "acute", "perpendicular", "parallel" and so on, for two vectors that are not zero.
std::string_view angleKind(const Rational& dot, const Rational& cross);

/// "4 + 3" or "4 − 1": a sum with the second sign folded in.
std::string sumText(const Rational& a, const Rational& b);

/// "4·(−1)".
std::string productText(const Rational& a, const Rational& b);

} // namespace chalkline
