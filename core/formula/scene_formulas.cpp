#include "core/formula/scene_formulas.h"

#include "core/formula/logic.h"
#include "core/formula/scene_names.h"
#include "core/scene/validation.h"
#include "core/text/words.h"

#include <cmath>
#include <limits>
#include <utility>

namespace chalkline {

namespace {

/// Why a result cannot be drawn, if it cannot. A number is not drawn.
std::optional<std::string> placeProblem(const TypedQuantity& result) {
    if (std::holds_alternative<Number>(result))
        return std::nullopt;
    double furthest = 0;
    for (const Real* part : partsOf(result))
        furthest = std::max(furthest, std::abs(part->toDouble()));
    return coordinateProblem(furthest);
}

/// One pass over a scene. It keeps its own stack, since a chain of formulas may be very long.
class SceneEvaluation {
public:
    SceneEvaluation(const Scene& scene, FunctionTable functions)
        : m_names(scene), m_objects(m_names.objects()), m_functions(functions),
          m_entries(m_objects.size()) {}

    void applyTo(Scene& scene) {
        for (std::size_t i = 0; i < m_objects.size(); ++i)
            if (formulaAt(i))
                workOut(i);
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (!formulaAt(i))
                continue;
            place(i);
            const Formula& old = *formulaAt(i);
            const Formula::Worked& worked = m_entries[i].worked;
            // An ordinary shape is always made afresh, in case an edit has moved it by itself.
            if (old.worked != worked || worked.typed)
                scene.setDefinition(m_objects[i]->id,
                                    {old.expression, old.tail, old.attachedTo, worked});
        }
    }

private:
    enum class Stage { Waiting, Working, Done, Placing, Placed };

    struct Entry {
        Stage stage = Stage::Waiting;
        std::size_t nextNode = 0;
        std::size_t depth = 0; ///< Its place in the stack, while it is Working.
        /// The lowest place in the stack that its inputs lead back to.
        std::size_t leadsBackTo = std::numeric_limits<std::size_t>::max();
        Formula::Worked worked;

        void leadBack(std::size_t place) { leadsBackTo = std::min(leadsBackTo, place); }
        bool isCyclic() const { return leadsBackTo <= depth; }
    };

    const Formula* formulaAt(std::size_t i) const { return m_objects[i]->definition(); }
    std::optional<std::size_t> find(const std::string& name) const { return m_names.find(name); }

    /// A word may change between a function and a name as objects come and go.
    bool stillReadsTheSame(const Expression& syntax) const {
        return !syntax.fault &&
               std::none_of(syntax.nodes.begin(), syntax.nodes.end(), [&](const Node& node) {
                   return (node.operation == Operation::Call && find(node.text)) ||
                          (node.operation == Operation::Name && !find(node.text));
               });
    }

    void begin(std::size_t i, std::size_t depth) {
        const Formula& formula = *formulaAt(i);
        const auto& known = formula.worked.syntax;
        const auto isObject = [this](const std::string& name) { return find(name).has_value(); };
        m_entries[i].stage = Stage::Working;
        m_entries[i].depth = depth;
        if (known && known->source == formula.expression && stillReadsTheSame(*known))
            m_entries[i].worked.syntax = known;
        else if (m_budget.spend(formula.expression.size() / 4))
            m_entries[i].worked.syntax = std::make_shared<Expression>(
                parseExpression(formula.expression, Grammar::Formula, {m_functions, isObject}));
        else // With nothing left to spend, evaluating even this gives up with the right reason.
            m_entries[i].worked.syntax = std::make_shared<Expression>(parseExpression("0"));
    }

    void workOut(std::size_t first) {
        if (m_entries[first].stage != Stage::Waiting)
            return;
        begin(first, 0);
        for (std::vector<std::size_t> stack{first}; !stack.empty();) {
            Entry& entry = m_entries[stack.back()];
            const std::vector<Node>& nodes = entry.worked.syntax->nodes;
            if (entry.nextNode == nodes.size()) {
                finish(stack.back());
                stack.pop_back();
                if (!stack.empty())
                    m_entries[stack.back()].leadBack(entry.leadsBackTo);
                continue;
            }
            const Node& node = nodes[entry.nextNode++];
            const auto input = node.operation == Operation::Name ? find(node.text) : std::nullopt;
            if (!input || !formulaAt(*input))
                continue;
            if (m_entries[*input].stage == Stage::Working) {
                entry.leadBack(m_entries[*input].depth);
            } else if (m_entries[*input].stage == Stage::Waiting) {
                begin(*input, stack.size());
                stack.push_back(*input);
            }
        }
    }

    void finish(std::size_t i) {
        const auto results = [this](std::size_t input) -> const Formula::Worked& {
            return m_entries[input].worked;
        };
        Entry& entry = m_entries[i];
        TypedQuantity result =
            entry.isCyclic()
                ? Undefined{tr("it depends on itself"), Undefined::Cause::Cycle}
                : m_names.evaluated(*entry.worked.syntax, m_functions, results, m_budget).value;
        if (const auto problem = placeProblem(result))
            result = Undefined{*problem};
        if (const auto* vector = std::get_if<RealVec2>(&result))
            entry.worked.components = rounded(*vector);
        entry.worked.setResult(std::move(result));
        entry.stage = Stage::Done;
    }

    /// Where something that is attached to object i starts. A formula there must be placed.
    std::optional<Vec2> tipOf(std::size_t i) const {
        if (formulaAt(i)) {
            const Entry& entry = m_entries[i];
            if (const auto* point = std::get_if<RealPoint>(entry.worked.typed.get()))
                return rounded(point->at);
            return entry.stage == Stage::Placed
                       ? std::optional(Vector{entry.worked.tail, entry.worked.components}.tip())
                       : std::nullopt;
        }
        if (const auto* point = m_objects[i]->as<Point>())
            return point->at;
        const auto* vector = m_objects[i]->as<Vector>();
        return vector ? std::optional(vector->tip()) : std::nullopt;
    }

    /// An attachment that is missing, or that goes round in a circle, gives way to the own tail.
    void place(std::size_t first) {
        std::vector<std::size_t> chain;
        for (std::optional<std::size_t> i = first;
             i && formulaAt(*i) && m_entries[*i].stage == Stage::Done;
             i = find(formulaAt(*i)->attachedTo)) {
            m_entries[*i].stage = Stage::Placing;
            chain.push_back(*i);
        }
        for (auto i = chain.rbegin(); i != chain.rend(); ++i) {
            const auto holder = find(formulaAt(*i)->attachedTo);
            m_entries[*i].worked.tail =
                (holder ? tipOf(*holder) : std::nullopt).value_or(formulaAt(*i)->tail);
            m_entries[*i].stage = Stage::Placed;
        }
    }

    const SceneNames m_names;
    const std::vector<ObjectPtr>& m_objects;
    FunctionTable m_functions;
    std::vector<Entry> m_entries;
    WorkBudget m_budget;
};

} // namespace

void evaluateFormulas(Scene& scene) {
    evaluateFormulas(scene, standardFunctions());
}

void evaluateFormulas(Scene& scene, FunctionTable functions) {
    const auto isDerived = [](const ObjectPtr& object) { return object->definition() != nullptr; };
    if (std::any_of(scene.objects().begin(), scene.objects().end(), isDerived))
        SceneEvaluation(scene, functions).applyTo(scene);
}

Expression parseIn(const Scene& scene, const std::string& source, Grammar grammar,
                   FunctionTable functions) {
    const auto isObject = [&](const std::string& name) {
        return scene.findByName(name) != nullptr;
    };
    return parseExpression(source, grammar, {functions, isObject});
}

TypedEvaluation evaluateIn(const Scene& scene, const Expression& expression,
                           FunctionTable functions) {
    const auto results = [&](std::size_t i) -> const Formula::Worked& {
        return scene.objects()[i]->definition()->worked;
    };
    WorkBudget budget;
    return SceneNames(scene).evaluated(expression, functions, results, budget);
}

Evaluation evaluateIn(const Scene& scene, const Expression& expression) {
    return asArithmetic(evaluateIn(scene, expression, standardFunctions()));
}

Result<bool> holdsIn(const Scene& scene, const Expression& condition) {
    const TypedEvaluation evaluation = evaluateIn(scene, condition, standardFunctions());
    const Evaluated truth =
        evaluation.fault ? Evaluated(evaluation.fault->message) : truthOf(evaluation.value);
    if (const auto* complaint = std::get_if<std::string>(&truth))
        return Error{{}, *complaint};
    return std::get<TypedQuantity>(truth) == TypedQuantity(Truth{true});
}

} // namespace chalkline
