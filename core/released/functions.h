#pragma once

#include "core/scene/formula.h"

#include <span>
#include <string_view>
#include <vector>

namespace chalkline {

/// A function of numbers and vectors, as the first release listed them. See function_table.h.
struct Function {
    enum class Takes { Number, Vector, Angle };

    std::string_view name;
    std::string_view usage;
    std::vector<Takes> parameters;
    std::size_t leastArguments;
    /// The arguments are of the right types, with angles in degrees. Gives Undefined where there is
    /// no value.
    Quantity (*apply)(std::span<const Quantity> arguments, YAxis yAxis);
};

const std::vector<Function>& functionTable();

/// Null if there is none.
const Function* findFunction(std::string_view name);

} // namespace chalkline
