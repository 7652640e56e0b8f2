#pragma once

#include "core/formula/function_table.h"
#include "core/formula/tokens.h"

#include <functional>
#include <optional>

namespace chalkline {

enum class Operation {
    Number,
    Name,
    Pi,
    Call,
    Pair,
    Polar,
    Add,
    Subtract,
    Times,
    Implied,
    Divide,
    Dot,
    Cross,
    Power,
    Negate,
    Size,
    Root,
    X,
    Y,
    Degrees,
    Radians,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
    Not,
};

struct Node {
    Operation operation;
    Span place;
    std::string text;      ///< A number's digits, or an object's or function's name.
    std::size_t arity = 0; ///< How many of the results before it that it takes.
};

/// A parsed formula. Its nodes are in postfix order, so nothing that walks them needs to recurse.
struct Expression {
    std::string source;
    std::vector<Node> nodes; ///< Empty if there is a fault.
    std::optional<Fault> fault;
};

/// What decides the meaning of words.
struct Vocabulary {
    FunctionTable functions = standardFunctions();
    /// An object's name comes before any word that is not reserved. If empty, there are no objects.
    std::function<bool(const std::string& name)> isObject;
};

/// The grammar is in docs/formulas.md.
Expression parseExpression(const std::string& source);
Expression parseExpression(const std::string& source, Grammar grammar,
                           const Vocabulary& vocabulary);

/// In a standard spelling, with only the brackets that are needed. It parses to the same nodes.
std::string printExpression(const Expression& expression);

} // namespace chalkline
