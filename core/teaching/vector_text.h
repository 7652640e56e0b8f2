#pragma once

#include "core/teaching/operand.h"

/// What the Vectors panel and `report` say.
namespace chalkline {

/// Formula, substitution and result, in pieces between which a line may break.
using Working = std::vector<Math>;

struct Row {
    std::string label;
    Math value;              ///< The result alone, which is also what is copied.
    std::vector<Math> forms; ///< Ways to show it, the fullest first, for ever narrower places.
    std::vector<Working> working;
    std::string briefLabel;
};

/// The rows are always the same ones, in the same order.
std::vector<Row> vectorRows(const Operand& u, const Notation& notation);
std::vector<Row> pairRows(const Operand& u, const Operand& v, const Notation& notation);

/// "acute", "a right angle" or "obtuse", by the dot product of two vectors that are not zero.
std::string_view angleKind(const Real& dot);

} // namespace chalkline
