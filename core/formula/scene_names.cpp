#include "core/formula/scene_names.h"

#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <map>

namespace chalkline {

namespace {

/// Null for the kinds that arithmetic takes.
const char* notForArithmetic(Kind kind) {
    switch (kind) {
    case Kind::Polygon:
        return tr("{0} is a polygon; a formula takes vectors, points and numbers");
    case Kind::Ray:
        return tr("{0} is a ray; a formula takes vectors, points and numbers");
    case Kind::Text:
        return tr("{0} is a text; a formula takes vectors, points and numbers");
    case Kind::Segment:
        return tr("{0} is a segment; a formula takes vectors, points and numbers");
    case Kind::Chain:
        return tr("{0} is a chain; a formula takes vectors, points and numbers");
    case Kind::Ball:
        return tr("{0} is a ball; a formula takes vectors, points and numbers");
    case Kind::Goal:
        return tr("{0} is a goal; a formula takes vectors, points and numbers");
    case Kind::Vector:
    case Kind::Point:
    case Kind::Slider:
    case Kind::Formula:
        break;
    }
    return nullptr;
}

/// Whether it calls a function of segments or polygons. If not, naming one is a fault, and that is
/// found before a large polygon is converted.
bool hasUseForShapes(const Expression& expression, FunctionTable functions) {
    const auto takesShape = [](const Signature& signature) {
        return std::any_of(
            signature.parameters.begin(), signature.parameters.end(), [](QuantityType type) {
                return type == QuantityType::Segment || type == QuantityType::Polygon;
            });
    };
    return std::any_of(expression.nodes.begin(), expression.nodes.end(), [&](const Node& node) {
        const FunctionEntry* function =
            node.operation == Operation::Call ? functionNamed(node.text, functions) : nullptr;
        return function &&
               std::any_of(function->signatures.begin(), function->signatures.end(), takesShape);
    });
}

/// The kind that a derived object is about to have.
Kind kindOfResult(const Formula::Worked& worked) {
    const auto type = worked.typed ? typeOf(*worked.typed.get()) : std::nullopt;
    return type == QuantityType::Segment   ? Kind::Segment
           : type == QuantityType::Polygon ? Kind::Polygon
                                           : Kind::Formula;
}

/// The first cause is passed down a chain as it is, so that reasons do not pile up.
TypedQuantity asInput(const std::string& name, TypedQuantity result) {
    const auto* undefined = std::get_if<Undefined>(&result);
    if (!undefined || undefined->cause == Undefined::Cause::Input)
        return result;
    return Undefined{sentence(tr("{0} is undefined: {1}"), nameInFormula(name), undefined->reason),
                     Undefined::Cause::Input};
}

} // namespace

SceneNames::SceneNames(const Scene& scene)
    : m_objects(scene.objects()), m_yAxis(scene.settings.yAxis) {
    for (std::size_t i = 0; i < m_objects.size(); ++i)
        m_index.emplace(m_objects[i]->name, i);
}

std::optional<std::size_t> SceneNames::find(const std::string& name) const {
    const auto found = m_index.find(name);
    return found == m_index.end() ? std::nullopt : std::optional(found->second);
}

TypedEvaluation SceneNames::evaluated(const Expression& expression, FunctionTable functions,
                                      const Results& results, WorkBudget& budget) const {
    const bool takesShapes = hasUseForShapes(expression, functions);
    const auto lookUp = [&](const std::string& name) -> Evaluated {
        const auto i = find(name);
        if (!i)
            return unknownName(name);
        const Object& object = *m_objects[*i];
        const Formula::Worked* worked = object.definition() ? &results(*i) : nullptr;
        const char* refusal = notForArithmetic(worked ? kindOfResult(*worked) : object.kind());
        if (!refusal || takesShapes)
            if (auto quantity = worked ? worked->result() : quantityOf(object.shape))
                return asInput(name, std::move(*quantity));
        return sentence(refusal, nameInFormula(name));
    };
    return evaluate(expression, {std::cref(lookUp), m_yAxis, functions}, budget);
}

std::string SceneNames::unknownName(const std::string& name) const {
    static const std::map<std::string_view, const char*> habits{
        {"x", trLater("there is no object called {0}; for a cross product, write cross(u, v)")},
        {"abs", trLater("there is no object called {0}; for a length, write |u|")},
        {"length", trLater("there is no object called {0}; for a length, write |u|")},
        {"norm", trLater("there is no object called {0}; write |u| for a length, or unit(u)")},
        {"acos", trLater("there is no object called {0}; for the angle between two vectors, write "
                         "between(u, v)")},
        {"asin",
         trLater("there is no object called {0}; for an angle, write angle(u) or between(u, v)")},
        {"atan", trLater("there is no object called {0}; for a direction, write angle(u)")},
        {"atan2", trLater("there is no object called {0}; for a direction, write angle(u)")}};
    if (const auto habit = habits.find(name); habit != habits.end())
        return sentence(tr(habit->second), name);

    constexpr std::size_t longestToSplit = 40;
    for (std::size_t cut = 1; cut < std::min(name.size(), longestToSplit); ++cut) {
        const auto first = find(name.substr(0, cut));
        const auto second = first ? find(name.substr(cut)) : std::nullopt;
        if (first && second)
            return sentence(arrowOf(m_objects[*first]->shape) && arrowOf(m_objects[*second]->shape)
                                ? tr("there is no object called {0}; to multiply, write dot({1}, "
                                     "{2}) or cross({1}, {2})")
                                : tr("there is no object called {0}; to multiply, write {1} {2}"),
                            nameInFormula(name), name.substr(0, cut), name.substr(cut));
    }
    return sentence(tr("there is no object called {0}"), nameInFormula(name));
}

} // namespace chalkline
