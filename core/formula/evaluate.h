#pragma once

#include "core/formula/expression.h"
#include "core/scene/formula.h"

#include <functional>

namespace chalkline {

struct BareAngle {
    std::size_t node = 0;
    bool isInRadians = false;
};

struct Evaluation {
    Quantity value;
    /// Set if the formula itself is wrong. One that only has no value just now, like 1/k with k at
    /// 0, is Undefined without a fault.
    std::optional<Fault> fault;
    /// The nodes whose results served as angles without having a unit.
    std::vector<BareAngle> bareAngles;
};

/// What a name stands for, or why it cannot stand in a formula.
using Lookup = std::function<std::variant<Quantity, std::string>(const std::string& name)>;

/// Keeps a whole scene's formulas to a second or two, however they feed on each other.
class WorkBudget {
public:
    /// False once it is used up.
    bool spend(std::size_t units) { return (m_spent += units) <= total; }

private:
    static constexpr std::size_t total = 2'000'000;

    std::size_t m_spent = 0;
};

Evaluation evaluate(const Expression& expression, const Lookup& lookUp, YAxis yAxis,
                    WorkBudget& budget);

} // namespace chalkline
