#include "core/formula/expression.h"

#include <unordered_set>

namespace chalkline {

std::vector<Expression> operandsOf(const Expression& expression) {
    if (expression.nodes.empty())
        return {};
    std::vector<Expression> operands(expression.nodes.back().arity);
    auto end = expression.nodes.end() - 1;
    for (auto operand = operands.rbegin(); operand != operands.rend(); ++operand) {
        auto start = end;
        for (std::size_t lacking = 1; lacking > 0; --lacking)
            lacking += (--start)->arity;
        *operand = {expression.source, {start, end}};
        end = start;
    }
    return operands;
}

std::vector<std::string> namesIn(const Expression& expression) {
    std::vector<std::string> names;
    std::unordered_set<std::string_view> seen;
    for (const Node& node : expression.nodes)
        if (node.operation == Operation::Name && seen.insert(node.text).second)
            names.push_back(node.text);
    return names;
}

bool isCallOf(const Expression& expression, std::string_view function) {
    return !expression.nodes.empty() && expression.nodes.back().operation == Operation::Call &&
           expression.nodes.back().text == function;
}

} // namespace chalkline
