#include "core/formula/function_table.h"

#include "core/numbers/sentence.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

bool isNumeric(QuantityType type) {
    return type == QuantityType::Number || type == QuantityType::Angle;
}

/// What is undefined might be of any type.
bool suits(const TypedQuantity& argument, QuantityType parameter) {
    const QuantityType type = typeOf(argument).value_or(parameter);
    return type == parameter || (isNumeric(type) && isNumeric(parameter)) ||
           (type == QuantityType::Point && parameter == QuantityType::Vector);
}

/// How many arguments, from the first on, suit a signature.
std::size_t suitedCount(const Signature& signature, std::span<const TypedQuantity> arguments) {
    std::size_t count = 0;
    while (count < arguments.size() && suits(arguments[count], signature.parameter(count)))
        ++count;
    return count;
}

/// {0} is the function, {1} its examples, and {2} the argument's number.
const char* mismatchTemplate(QuantityType found, QuantityType needed) {
    switch (needed) {
    case QuantityType::Number:
    case QuantityType::Angle:
        return found == QuantityType::Vector || found == QuantityType::Point
                   ? tr("{0} has a vector where it needs a number, as in {1}")
                   : tr("{0} needs a number as argument {2}, as in {1}");
    case QuantityType::Vector:
        return isNumeric(found) ? tr("{0} has a number where it needs a vector, as in {1}")
                                : tr("{0} needs a vector as argument {2}, as in {1}");
    case QuantityType::Truth:
        return tr("{0} needs a comparison as argument {2}, as in {1}");
    case QuantityType::Point:
        return tr("{0} needs a point as argument {2}, as in {1}");
    case QuantityType::Segment:
        return tr("{0} needs a segment as argument {2}, as in {1}");
    case QuantityType::Polygon:
        break;
    }
    return tr("{0} needs a polygon as argument {2}, as in {1}");
}

} // namespace

const FunctionEntry* functionNamed(std::string_view name, FunctionTable table) {
    for (const FunctionEntry& function : table)
        if (function.name == name)
            return &function;
    return nullptr;
}

std::string usageOf(const FunctionEntry& function) {
    std::string usage;
    for (const Signature& signature : function.signatures)
        usage = usage.empty() ? std::string(signature.usage)
                              : sentence(tr("{0} or {1}"), usage, signature.usage);
    return usage;
}

const Signature* signatureFor(const FunctionEntry& function,
                              std::span<const TypedQuantity> arguments) {
    const Signature* fallback = nullptr;
    for (const Signature& signature : function.signatures) {
        if (!signature.takes(arguments.size()))
            continue;
        if (suitedCount(signature, arguments) == arguments.size())
            return &signature;
        fallback = fallback ? fallback : &signature;
    }
    return fallback;
}

std::optional<std::string> mismatchIn(const FunctionEntry& function, const Signature& signature,
                                      std::span<const TypedQuantity> arguments) {
    const std::size_t i = suitedCount(signature, arguments);
    if (i == arguments.size())
        return std::nullopt;
    const QuantityType needed = signature.parameter(i);
    return sentence(mismatchTemplate(typeOf(arguments[i]).value_or(needed), needed), function.name,
                    usageOf(function), std::to_string(i + 1));
}

} // namespace chalkline
