#include "app/files/geogebra/workings.h"

#include "app/files/geogebra/commands.h"
#include "app/files/geogebra/stored.h"
#include "core/formula/live_text.h"
#include "core/formula/paths.h"
#include "core/formula/tokens.h"
#include "core/numbers/decimal.h"
#include "core/numbers/number_text.h"

#include <QRegularExpression>

namespace chalkline::geogebra {
namespace {

/// Whether an angle is told to stay within half a turn, as `angle` does and `turn` does not.
bool isNeverReflex(const Element& angle) {
    return angle.text("allowReflexAngle", "val") == "false" ||
           angle.text("angleStyle", "val") == "1";
}

/// The angles of a polygon come in the order of its corners.
Term angleOfPolygon(const Term& polygon, std::size_t rank, std::size_t corners) {
    const auto corner = [&](std::size_t i) {
        return "corner({0}, " + std::to_string(i % corners + 1) + ")";
    };
    const std::string forwards =
        corner(rank + 1) + ", " + corner(rank) + ", " + corner(rank + corners - 1);
    const std::string back =
        corner(rank + corners - 1) + ", " + corner(rank) + ", " + corner(rank + 1);
    return combine(Sort::Angle,
                   {"turn(" + forwards + ")", "turn(" + back + ")", "angle(" + forwards + ")"},
                   {polygon});
}

} // namespace

Workings::Workings(const Construction& construction) {
    for (const Element& element : construction.elements)
        m_allLabels.insert(element.label);
}

void Workings::add(const Element& element, TypedQuantity value) {
    const std::string name = element.label.toStdString();
    const bool isSwitch = std::holds_alternative<Number>(value) && sortOf(element) == Sort::Truth;
    m_terms.insert(element.label,
                   {isSwitch ? Sort::Number : sortOf(element).value(), {"\"" + name + "\""}});
    m_values.insert_or_assign(name, std::move(value));
}

void Workings::addInPlace(const Element& element, const std::string& formula) {
    m_terms.insert(element.label, {sortOf(element).value(), {formula}});
}

/// Recipes call functions by their usual names, which some label may have taken. Every label is in
/// quotes so far, so this can still tell the two apart, and respells the functions.
std::optional<Expression> Workings::parsed(const std::string& formula) const {
    const NameTest isLabel = [this](const std::string& name) {
        return m_allLabels.contains(QString::fromStdString(name));
    };
    const Expression plain = parseExpression(formula, {});
    if (plain.fault)
        return std::nullopt;
    return parseExpression(printExpression(plain, isLabel), {.isObject = isLabel});
}

std::optional<Workings::Solved> Workings::workOut(const std::string& formula) {
    const auto expression = parsed(formula);
    if (!expression)
        return std::nullopt;
    const auto lookUp = [this](const std::string& name) {
        const auto found = m_values.find(name);
        return found == m_values.end() ? Evaluated(name) : Evaluated(found->second);
    };
    TypedEvaluation result = evaluate(*expression, {lookUp}, m_budget);
    if (result.fault)
        return std::nullopt;
    return Solved{expression->source, std::move(result.value), !namesIn(*expression).empty()};
}

std::optional<TypedQuantity> Workings::valueOf(const QString& expression, Sort sort) {
    const auto term = translateExpression(expression, m_labels);
    const auto wanted = term ? converted(*term, sort) : std::nullopt;
    const auto solved = wanted ? workOut(wanted->ways[0]) : std::nullopt;
    if (!solved || std::holds_alternative<Undefined>(solved->value))
        return std::nullopt;
    return solved->value;
}

std::optional<std::string> Workings::textOf(const Element& element) const {
    const bool isPlaced = element.command && element.command->name == "Text";
    const auto term = translateExpression(
        isPlaced ? element.command->inputs.value(0) : element.expression, m_labels);
    if (!term || term->sort != Sort::Text)
        return std::nullopt;
    return withBracesReplaced(
        term->ways[0], [this](const std::string& inside) -> std::optional<std::string> {
            const auto expression =
                inside.find('"') == std::string::npos ? std::nullopt : parsed(inside);
            return expression ? std::optional("{" + expression->source + "}") : std::nullopt;
        });
}

/// The Polygon command gives its sides too and, for a regular one, its other corners.
std::optional<Term> Workings::partOfPolygon(const Element& element,
                                            const std::vector<Term>& inputs) const {
    const auto polygon = m_labels(element.firstOutput);
    if (!polygon || inputs.size() < 3)
        return std::nullopt;
    if (element.type == "point")
        return combine(Sort::Point, {"corner({0}, " + std::to_string(element.rank + 3) + ")"},
                       {*polygon});
    if (inputs.back().sort == Sort::Point)
        return translateCall("Segment", {inputs[element.rank % inputs.size()],
                                         inputs[(element.rank + 1) % inputs.size()]});
    return combine(Sort::Segment, {"side({0}, " + std::to_string(element.rank + 1) + ")"},
                   {*polygon});
}

/// The file has only the place of a point that slides.
std::optional<Term> Workings::placeOn(const Term& path, const Element& point) {
    Term result{Sort::Point};
    for (const std::string& way : path.ways) {
        const auto solved = workOut(way);
        if (!solved ||
            (!std::holds_alternative<RealCircle>(solved->value) && piecesOf(solved->value).empty()))
            continue;
        const double t = placeOnPath(solved->value, point.place("coords").value_or(Vec2{})).t;
        for (const double step : {1e-11, 1e-15})
            result.ways.push_back("on(" + way + ", " + shortestText(nearestMultiple(t, step)) +
                                  (path.sort == Sort::Circle ? "°)" : ")"));
    }
    return result.ways.empty() ? std::nullopt : std::optional(result);
}

std::optional<Term> Workings::termOf(const Element& element) {
    static const QRegularExpression head(R"(^[^=]*\(x\)\s*=)");
    if (element.type == "function")
        return translateExpression("y = " + QString(element.expression).remove(head), m_labels);
    if (!element.command)
        return translateExpression(element.expression, m_labels);

    const QString& name = element.command->name;
    std::vector<Term> inputs;
    for (const QString& input : element.command->inputs) {
        auto term = translateExpression(input, m_labels);
        if (!term)
            return std::nullopt;
        if (term->sort != Sort::Truth || !name.startsWith("Poly")) // That one is about labels.
            inputs.push_back(std::move(*term));
    }
    if (name == "Polygon" && element.type != "polygon")
        return partOfPolygon(element, inputs);
    if (name == "Point" && inputs.size() == 1)
        return placeOn(inputs[0], element);
    if (name == "Angle" && inputs.size() == 1 && inputs[0].sort == Sort::Polygon) {
        const auto polygon = workOut(inputs[0].ways[0]);
        const std::size_t corners = polygon ? piecesOf(polygon->value).size() : 0;
        return corners == 0 ? std::nullopt
                            : std::optional(angleOfPolygon(inputs[0], element.rank, corners));
    }
    auto term = translateCall(name, inputs, {sortOf(element), element.rank});
    if (term && term->sort == Sort::Angle && isNeverReflex(element))
        std::stable_partition(term->ways.begin(), term->ways.end(),
                              [](const std::string& way) { return !way.starts_with("turn"); });
    return term;
}

std::optional<Workings::Solved> Workings::solve(const Element& element) {
    auto term = element.isFree() ? std::nullopt : termOf(element);
    if (term && term->sort == Sort::Point && term->ways[0].starts_with('"'))
        term->isSum = true; // A formula that only names a point is a vector too.
    const auto wanted = term ? converted(*term, sortOf(element).value()) : std::nullopt;
    for (const std::string& way : wanted ? wanted->ways : std::vector<std::string>())
        if (auto solved = workOut(way); solved && agreesWith(element, solved->value))
            return solved;
    return std::nullopt;
}

} // namespace chalkline::geogebra
