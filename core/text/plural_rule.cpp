#include "core/text/plural_rule.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace chalkline {

/// Each of its steps reads one construct into the program, and says whether it could.
class PluralRule::Parser {
public:
    Parser(std::string_view text, std::vector<Instruction>& program)
        : m_rest(text), m_program(program) {}

    bool whole() {
        const bool isRead = choice();
        skipSpaces();
        return isRead && m_rest.empty();
    }

private:
    struct Operator {
        std::string_view symbol;
        int precedence;
        Operation operation;
    };

    void skipSpaces() {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size()));
    }

    bool take(std::string_view symbol) {
        skipSpaces();
        if (!m_rest.starts_with(symbol))
            return false;
        m_rest.remove_prefix(symbol.size());
        return true;
    }

    bool add(Operation operation, std::uint64_t number = 0) {
        m_program.push_back({operation, number});
        return true;
    }

    bool choice() {
        if (!binary(1))
            return false;
        return !take("?") || (choice() && take(":") && choice() && add(Operation::Choose));
    }

    std::optional<Operator> takeOperator(int leastPrecedence) {
        using enum Operation;
        static constexpr std::array<Operator, 13> operators{{{"||", 1, Or},
                                                             {"&&", 2, And},
                                                             {"==", 3, Equal},
                                                             {"!=", 3, Unequal},
                                                             {"<=", 4, AtMost},
                                                             {">=", 4, AtLeast},
                                                             {"<", 4, Less},
                                                             {">", 4, Greater},
                                                             {"+", 5, Add},
                                                             {"-", 5, Subtract},
                                                             {"*", 6, Multiply},
                                                             {"/", 6, Divide},
                                                             {"%", 6, Remainder}}};
        for (const Operator& candidate : operators)
            if (candidate.precedence >= leastPrecedence && take(candidate.symbol))
                return candidate;
        return std::nullopt;
    }

    bool binary(int leastPrecedence) {
        if (!operand())
            return false;
        while (const auto found = takeOperator(leastPrecedence)) {
            if (!binary(found->precedence + 1))
                return false;
            add(found->operation);
        }
        return true;
    }

    bool operand() {
        if (take("!"))
            return operand() && add(Operation::Not);
        if (take("("))
            return choice() && take(")");
        if (take("n"))
            return add(Operation::Count);
        std::uint64_t number = 0;
        const auto read = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), number);
        m_rest.remove_prefix(static_cast<std::size_t>(read.ptr - m_rest.data()));
        return read.ec == std::errc() && add(Operation::Number, number);
    }

    std::string_view m_rest;
    std::vector<Instruction>& m_program;
};

std::optional<PluralRule> PluralRule::parse(std::string_view expression) {
    // Far more than any language needs. It bounds the depth of the parser's recursion.
    constexpr std::size_t longest = 500;
    PluralRule rule;
    if (expression.size() > longest || !Parser(expression, rule.m_program).whole())
        return std::nullopt;
    return rule;
}

std::uint64_t PluralRule::formFor(std::uint64_t count) const {
    std::vector<std::uint64_t> stack;
    const auto pop = [&stack] {
        const std::uint64_t top = stack.back();
        stack.pop_back();
        return top;
    };
    for (const auto& [operation, number] : m_program) {
        if (operation == Operation::Number || operation == Operation::Count) {
            stack.push_back(operation == Operation::Count ? count : number);
        } else if (operation == Operation::Not) {
            stack.back() = stack.back() == 0 ? 1 : 0;
        } else if (operation == Operation::Choose) {
            const std::uint64_t ifFalse = pop();
            const std::uint64_t ifTrue = pop();
            stack.back() = stack.back() != 0 ? ifTrue : ifFalse;
        } else {
            const std::uint64_t right = pop();
            stack.back() = apply(operation, stack.back(), right);
        }
    }
    return stack.back();
}

std::uint64_t PluralRule::apply(Operation operation, std::uint64_t a, std::uint64_t b) {
    switch (operation) {
    case Operation::Or:
        return a != 0 || b != 0 ? 1 : 0;
    case Operation::And:
        return a != 0 && b != 0 ? 1 : 0;
    case Operation::Equal:
        return a == b ? 1 : 0;
    case Operation::Unequal:
        return a != b ? 1 : 0;
    case Operation::AtMost:
        return a <= b ? 1 : 0;
    case Operation::AtLeast:
        return a >= b ? 1 : 0;
    case Operation::Less:
        return a < b ? 1 : 0;
    case Operation::Greater:
        return a > b ? 1 : 0;
    case Operation::Add:
        return a + b;
    case Operation::Subtract:
        return a - b;
    case Operation::Multiply:
        return a * b;
    case Operation::Divide:
        return b == 0 ? 0 : a / b;
    case Operation::Remainder:
        return b == 0 ? 0 : a % b;
    default:
        return 0;
    }
}

} // namespace chalkline
