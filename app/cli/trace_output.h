#pragma once

#include "core/teaching/steps/algorithm_table.h"

#include <iosfwd>

namespace chalkline {

/// The pseudocode, a table with a row for each step, and the verdict.
void printTraceTable(std::ostream& out, const Algorithm& algorithm, const Trace& trace);

/// One step to a line.
void printTraceJson(std::ostream& out, const Algorithm& algorithm, const Trace& trace);

} // namespace chalkline
