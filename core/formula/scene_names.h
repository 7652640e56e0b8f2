#pragma once

#include "core/formula/evaluate.h"
#include "core/scene/scene.h"

#include <unordered_map>

namespace chalkline {

/// What the names in a formula stand for, among a scene's objects as they were when this was made.
class SceneNames {
public:
    explicit SceneNames(const Scene& scene);

    const std::vector<ObjectPtr>& objects() const { return m_objects; }

    /// A place in `objects`.
    std::optional<std::size_t> find(const std::string& name) const;

    /// Gives the result of the derived object at a place in `objects`.
    using Results = std::function<const Formula::Worked&(std::size_t)>;

    TypedEvaluation evaluated(const Expression& expression, FunctionTable functions,
                              const Results& results, WorkBudget& budget) const;

private:
    std::string unknownName(const std::string& name) const;

    std::vector<ObjectPtr> m_objects; ///< A copy, which keeps the names in the index alive.
    std::unordered_map<std::string_view, std::size_t> m_index;
    YAxis m_yAxis;
};

} // namespace chalkline
