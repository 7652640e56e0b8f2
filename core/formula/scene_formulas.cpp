#include "core/formula/scene_formulas.h"

#include "core/numbers/sentence.h"
#include "core/scene/validation.h"

#include <unordered_map>

namespace chalkline {

namespace {

using Index = std::unordered_map<std::string_view, std::size_t>;

Index indexByName(const std::vector<ObjectPtr>& objects) {
    Index index;
    for (std::size_t i = 0; i < objects.size(); ++i)
        index.emplace(objects[i]->name, i);
    return index;
}

std::string unknownName(const std::string& name, const Index& index,
                        const std::vector<ObjectPtr>& objects) {
    const auto isVector = [&](const std::string& part) {
        return arrowOf(objects[index.at(part)]->shape).has_value();
    };
    static const std::map<std::string_view, std::string_view> habits{
        {"x", "for a cross product, write cross(u, v)"},
        {"abs", "for a length, write |u|"},
        {"length", "for a length, write |u|"},
        {"norm", "write |u| for a length, or unit(u)"},
        {"acos", "for the angle between two vectors, write between(u, v)"},
        {"asin", "for an angle, write angle(u) or between(u, v)"},
        {"atan", "for a direction, write angle(u)"},
        {"atan2", "for a direction, write angle(u)"}};
    if (const auto habit = habits.find(name); habit != habits.end())
        return sentence("there is no object called {0}; {1}", name, habit->second);

    constexpr std::size_t longestToSplit = 40;
    for (std::size_t cut = 1; cut < std::min(name.size(), longestToSplit); ++cut)
        if (index.contains(name.substr(0, cut)) && index.contains(name.substr(cut)))
            return sentence(isVector(name.substr(0, cut)) && isVector(name.substr(cut))
                                ? "there is no object called {0}; to multiply, write dot({1}, {2}) "
                                  "or cross({1}, {2})"
                                : "there is no object called {0}; to multiply, write {1} {2}",
                            nameInFormula(name), name.substr(0, cut), name.substr(cut));
    return sentence("there is no object called {0}", nameInFormula(name));
}

/// `worked` stands in for a formula's own result.
std::variant<Quantity, std::string> meaningOf(const Object& object, const Quantity* worked) {
    if (const auto* vector = object.as<Vector>())
        return RealVec2(exact(vector->components));
    if (const auto* point = object.as<Point>())
        return RealVec2(exact(point->at));
    if (const auto* slider = object.as<Slider>())
        return Number{Rational::fromDecimal(slider->value), slider->isAngle};
    if (!worked)
        return sentence("{0} is a {1}; a formula takes vectors, points and numbers",
                        nameInFormula(object.name), kindName(object.kind()));
    const auto* undefined = std::get_if<Undefined>(worked);
    if (!undefined)
        return *worked;
    // The first cause is passed down a chain as it is, so that reasons do not pile up.
    constexpr std::string_view marker = " is undefined: ";
    if (undefined->reason.find(marker) != std::string::npos)
        return *worked;
    return Undefined{nameInFormula(object.name) + std::string(marker) + undefined->reason};
}

/// One pass over a scene. It keeps its own stack, since a chain of formulas may be very long.
class SceneEvaluation {
public:
    explicit SceneEvaluation(const Scene& scene)
        : m_objects(scene.objects()), m_index(indexByName(m_objects)),
          m_yAxis(scene.settings.yAxis), m_entries(m_objects.size()) {}

    void applyTo(Scene& scene) {
        for (std::size_t i = 0; i < m_objects.size(); ++i)
            if (formulaAt(i))
                workOut(i);
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (!formulaAt(i))
                continue;
            place(i);
            Formula formula = *formulaAt(i);
            if (std::exchange(formula.worked, m_entries[i].worked) != formula.worked)
                scene.setShape(m_objects[i]->id, std::move(formula));
        }
    }

private:
    enum class Stage { Waiting, Working, Done, Placing, Placed };

    struct Entry {
        Stage stage = Stage::Waiting;
        std::size_t nextNode = 0;
        bool isCyclic = false;
        Formula::Worked worked;
    };

    const Formula* formulaAt(std::size_t i) const { return m_objects[i]->as<Formula>(); }

    std::optional<std::size_t> find(const std::string& name) const {
        const auto found = m_index.find(name);
        return found == m_index.end() ? std::nullopt : std::optional(found->second);
    }

    void begin(std::size_t i) {
        const Formula& formula = *formulaAt(i);
        const auto& known = formula.worked.syntax;
        m_entries[i].stage = Stage::Working;
        if (known && known->source == formula.expression)
            m_entries[i].worked.syntax = known;
        else if (m_budget.spend(formula.expression.size() / 4))
            m_entries[i].worked.syntax =
                std::make_shared<Expression>(parseExpression(formula.expression));
        else // With nothing left to spend, evaluating even this gives up with the right reason.
            m_entries[i].worked.syntax = std::make_shared<Expression>(parseExpression("0"));
    }

    void workOut(std::size_t first) {
        if (m_entries[first].stage != Stage::Waiting)
            return;
        begin(first);
        for (std::vector<std::size_t> stack{first}; !stack.empty();) {
            Entry& entry = m_entries[stack.back()];
            const std::vector<Node>& nodes = entry.worked.syntax->nodes;
            if (entry.nextNode == nodes.size()) {
                finish(stack.back());
                stack.pop_back();
                continue;
            }
            const Node& node = nodes[entry.nextNode++];
            const auto input = node.operation == Operation::Name ? find(node.text) : std::nullopt;
            if (!input || !formulaAt(*input))
                continue;
            if (m_entries[*input].stage == Stage::Working) {
                entry.isCyclic = m_entries[*input].isCyclic = true;
            } else if (m_entries[*input].stage == Stage::Waiting) {
                begin(*input);
                stack.push_back(*input);
            }
        }
    }

    void finish(std::size_t i) {
        const Lookup lookUp =
            [this](const std::string& name) -> std::variant<Quantity, std::string> {
            const auto input = find(name);
            if (!input)
                return unknownName(name, m_index, m_objects);
            return meaningOf(*m_objects[*input],
                             formulaAt(*input) ? &m_entries[*input].worked.value : nullptr);
        };
        Entry& entry = m_entries[i];
        Quantity& value = entry.worked.value;
        value = entry.isCyclic ? Undefined{std::string(cycleReason)}
                               : evaluate(*entry.worked.syntax, lookUp, m_yAxis, m_budget).value;
        if (const auto* vector = std::get_if<RealVec2>(&value)) {
            const Vec2 v = rounded(*vector);
            if (const auto problem = coordinateProblem(std::max(std::abs(v.x), std::abs(v.y))))
                value = Undefined{*problem};
            else
                entry.worked.components = v;
        }
        entry.stage = Stage::Done;
    }

    /// Where something that is attached to object i starts. A formula there must be placed.
    std::optional<Vec2> tipOf(std::size_t i) const {
        if (formulaAt(i)) {
            const Entry& entry = m_entries[i];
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

    const std::vector<ObjectPtr> m_objects; ///< A copy, which keeps the names in the index alive.
    Index m_index;
    YAxis m_yAxis;
    std::vector<Entry> m_entries;
    WorkBudget m_budget;
};

} // namespace

void evaluateFormulas(Scene& scene) {
    const auto isFormula = [](const ObjectPtr& object) { return object->kind() == Kind::Formula; };
    if (std::any_of(scene.objects().begin(), scene.objects().end(), isFormula))
        SceneEvaluation(scene).applyTo(scene);
}

Evaluation evaluateIn(const Scene& scene, const Expression& expression) {
    const Index index = indexByName(scene.objects());
    const Lookup lookUp = [&](const std::string& name) -> std::variant<Quantity, std::string> {
        if (!index.contains(name))
            return unknownName(name, index, scene.objects());
        const Object& object = *scene.objects()[index.at(name)];
        return meaningOf(object,
                         object.as<Formula>() ? &object.as<Formula>()->worked.value : nullptr);
    };
    WorkBudget budget;
    return evaluate(expression, lookUp, scene.settings.yAxis, budget);
}

std::string withNamesReplaced(const std::string& source,
                              const std::map<std::string, std::string>& replacements) {
    // Two pieces that touch must not run together into another name, or into a number like 2e3.
    const auto isWordy = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '"' || c < 0;
    };
    std::string result;
    std::size_t copied = 0;
    const std::vector<Token> tokens = tokenise(source);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto found = tokens[i].kind == TokenKind::Name ? replacements.find(tokens[i].text)
                                                             : replacements.end();
        if (found == replacements.end())
            continue;
        const std::string& text = found->second;
        const auto touches = [&](std::size_t left) {
            return tokens[left].place.end == tokens[left + 1].place.start;
        };
        const auto isName = [&](std::size_t k) {
            return tokens[k].kind == TokenKind::Name || tokens[k].kind == TokenKind::Word;
        };
        result += source.substr(copied, tokens[i].place.start - copied);
        if (i > 0 && touches(i - 1) && isWordy(text.front()) &&
            (isName(i - 1) || (tokens[i - 1].kind == TokenKind::Number &&
                               (text.front() == 'e' || text.front() == 'E'))))
            result += ' ';
        result += text;
        if (touches(i) && isName(i + 1))
            result += ' ';
        copied = tokens[i].place.end;
    }
    return result + source.substr(copied);
}

void followRenaming(Formula& formula, const std::map<std::string, std::string>& newNames) {
    std::map<std::string, std::string> replacements;
    for (const Token& token : tokenise(formula.expression))
        if (const auto found = newNames.find(token.text); found != newNames.end())
            replacements[token.text] = nameInFormula(found->second);
    formula.expression = withNamesReplaced(formula.expression, replacements);
    if (const auto found = newNames.find(formula.attachedTo); found != newNames.end())
        formula.attachedTo = found->second;
}

void renameObject(Scene& scene, ObjectId id, const std::string& name) {
    Object renamed = *scene.find(id);
    const std::map<std::string, std::string> newNames{{std::exchange(renamed.name, name), name}};
    scene.replace(std::move(renamed));
    for (const ObjectPtr& object : std::vector(scene.objects())) {
        if (const auto* old = object->as<Formula>()) {
            Formula formula = *old;
            followRenaming(formula, newNames);
            scene.setShape(object->id, std::move(formula));
        }
    }
}

} // namespace chalkline
