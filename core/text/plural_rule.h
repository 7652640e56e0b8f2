#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace chalkline {

/// Which of a language's plural forms suits a count. Catalogues give it as a C expression in n.
class PluralRule {
public:
    /// Reads an expression such as "n == 1 ? 0 : n < 5 ? 1 : 2". None if it is malformed.
    static std::optional<PluralRule> parse(std::string_view expression);

    /// Counting from 0. A division by zero gives 0.
    std::uint64_t formFor(std::uint64_t count) const;

private:
    class Parser;

    enum class Operation {
        Number,
        Count,
        Not,
        Choose,
        Or,
        And,
        Equal,
        Unequal,
        AtMost,
        AtLeast,
        Less,
        Greater,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder
    };

    struct Instruction {
        Operation operation;
        std::uint64_t number = 0;
    };

    PluralRule() = default;
    static std::uint64_t apply(Operation operation, std::uint64_t a, std::uint64_t b);

    std::vector<Instruction> m_program; ///< Each operation follows its operands.
};

} // namespace chalkline
