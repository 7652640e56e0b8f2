#include "core/released/functions.h"

#include "core/formula/function_table.h"

#include <utility>

namespace chalkline {

namespace {

/// The functions of the first release stand first in the table.
constexpr std::size_t releasedFunctionCount = 14;

template <std::size_t Index>
Quantity applyReleasedFunction(std::span<const Quantity> arguments, YAxis yAxis) {
    std::vector<TypedQuantity> typed;
    for (const Quantity& argument : arguments)
        typed.push_back(asTyped(argument));
    return asArithmetic(signatureFor(standardFunctions()[Index], typed)->apply({typed, yAxis}));
}

template <std::size_t Index>
Function releasedFunction() {
    const FunctionEntry& entry = standardFunctions()[Index];
    FunctionEntry released = entry;
    released.signatures.resize(entry.name == "angle" ? 2 : 1);
    static const std::string usage = usageOf(released);
    Function function{entry.name,
                      usage,
                      {},
                      entry.signatures.front().parameters.size(),
                      applyReleasedFunction<Index>};
    for (const QuantityType type : released.signatures.back().parameters)
        function.parameters.push_back(type == QuantityType::Vector  ? Function::Takes::Vector
                                      : type == QuantityType::Angle ? Function::Takes::Angle
                                                                    : Function::Takes::Number);
    return function;
}

template <std::size_t... Indices>
std::vector<Function> releasedFunctions(std::index_sequence<Indices...> /*indices*/) {
    return {releasedFunction<Indices>()...};
}

} // namespace

const std::vector<Function>& functionTable() {
    static const auto table = releasedFunctions(std::make_index_sequence<releasedFunctionCount>());
    return table;
}

const Function* findFunction(std::string_view name) {
    for (const Function& function : functionTable())
        if (function.name == name)
            return &function;
    return nullptr;
}

} // namespace chalkline
