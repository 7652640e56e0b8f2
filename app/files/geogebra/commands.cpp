#include "app/files/geogebra/commands.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace chalkline::geogebra {
namespace {

struct Recipe {
    const char* names; ///< A command has had several over the years.
    /// A letter for each input: a `Sort`, L for any straight, p for any path, or m for anything
    /// that can be moved. A last + stands for any more of the last.
    std::string_view takes;
    char gives; ///< A `Sort`, or m for that of the first input.
    /// Apart from the inputs' slots, * lists them all.
    std::vector<std::string> patterns;
    /// Its outputs come in the order of the patterns, so each tries its own first.
    bool isInOrder = false;
};

/// Where lines meet, an angle between them is drawn.
std::vector<std::string> anglesBetweenLines() {
    const auto arm = [](const char* sign, const char* line) {
        return std::string("point(intersect(line({0}), line({1})) ") + sign + " direction(" + line +
               "))";
    };
    std::vector<std::string> patterns;
    for (const char* function : {"turn(", "angle("})
        for (const char* sign : {"+", "-"})
            patterns.push_back(function + arm("+", "{0}") + ", intersect(line({0}), line({1})), " +
                               arm(sign, "{1}") + ")");
    patterns.emplace_back("between({0}, {1})");
    return patterns;
}

std::vector<Recipe> placeRecipes() {
    const std::string touching = "intersect({1}, circle(midpoint({0}, centre({1})), {0}), ";
    return {{"Point", "Pv", 'P', {"point({0} + {1})"}},
            {"Point", "sn", 'P', {"on({0}, {1})"}},
            {"Point", "cn", 'P', {"on({0}, 360° * {1} - 180°)"}},
            {"Midpoint", "PP", 'P', {"midpoint({0}, {1})"}},
            {"Midpoint", "s", 'P', {"midpoint({0})"}},
            {"Midpoint Center Centre", "c", 'P', {"centre({0})"}},
            {"Vertex", "pn", 'P', {"corner({0}, {1})"}},
            {"ClosestPoint", "LP", 'P', {"foot({1}, {0})"}},
            {"Intersect", "LL", 'P', {"intersect({0}, {1})", "intersect(line({0}), line({1}))"}},
            // GeoGebra has a line touch a circle that it only nearly touches.
            {"Intersect",
             "Lc",
             'P',
             {"intersect({0}, {1}, 1)", "intersect({0}, {1}, 2)", "intersect(line({0}), {1}, 1)",
              "intersect(line({0}), {1}, 2)", "foot(centre({1}), {0})"},
             true},
            {"Intersect",
             "cL",
             'P',
             {"intersect({1}, {0}, 1)", "intersect({1}, {0}, 2)", "intersect(line({1}), {0}, 1)",
              "intersect(line({1}), {0}, 2)", "foot(centre({0}), {1})"},
             true},
            {"Intersect",
             "cc",
             'P',
             {"intersect({0}, {1}, 1)", "intersect({0}, {1}, 2)",
              "point(centre({0}) + radius({0}) * unit(centre({1}) - centre({0})))",
              "point(centre({0}) - radius({0}) * unit(centre({1}) - centre({0})))"},
             true},
            {"Intersect",
             "pp",
             'P',
             {"intersect({0}, {1}, 1)", "intersect({0}, {1}, 2)", "intersect({0}, {1}, 3)",
              "intersect({0}, {1}, 4)", "intersect({0}, {1}, 5)", "intersect({0}, {1}, 6)",
              "intersect({0}, {1}, 7)", "intersect({0}, {1}, 8)"},
             true},
            {"Segment", "PP", 's', {"segment({0}, {1})"}},
            {"Ray", "PP", 'r', {"ray({0}, {1})"}},
            {"Ray", "Pv", 'r', {"ray({0}, {1})"}},
            {"Line", "PP", 'l', {"line({0}, {1})"}},
            {"Line", "Pv", 'l', {"line({0}, {1})"}},
            {"Line", "PL", 'l', {"parallel({1}, {0})"}},
            {"Line", "L", 'l', {"line({0})"}},
            {"OrthogonalLine PerpendicularLine", "PL", 'l', {"perpendicular({1}, {0})"}},
            {"OrthogonalLine PerpendicularLine", "Pv", 'l', {"perpendicular({1}, {0})"}},
            {"LineBisector PerpendicularBisector", "PP", 'l', {"bisector({0}, {1})"}},
            {"LineBisector PerpendicularBisector", "s", 'l', {"bisector({0})"}},
            {"AngularBisector AngleBisector", "PPP", 'l', {"bisector({0}, {1}, {2})"}},
            {"AngularBisector AngleBisector",
             "LL",
             'l',
             {"line(intersect(line({0}), line({1})), unit(direction({0})) + unit(direction({1})))",
              "line(intersect(line({0}), line({1})), unit(direction({0})) - unit(direction({1})))"},
             true},
            {"Tangent",
             "Pc",
             'l',
             {"line({0}, " + touching + "1))", "line({0}, " + touching + "2))",
              "perpendicular(line(centre({1}), {0}), {0})"},
             true},
            {"Circle", "PP", 'c', {"circle({0}, {1})"}},
            {"Circle", "Pn", 'c', {"circle({0}, {1})"}},
            {"Circle", "PPP", 'c', {"circle({0}, {1}, {2})"}},
            {"Polygon", "PPn", 'S', {"regular({0}, {1}, {2})"}},
            {"Polygon", "PPP+", 'S', {"polygon(*)"}},
            {"PolyLine Polyline", "PP+", 'C', {"chain(*)"}},
            {"Mirror Reflect", "mP", 'm', {"mirror({0}, {1})"}},
            {"Mirror Reflect", "mL", 'm', {"mirror({0}, {1})"}},
            {"Mirror Reflect",
             "Pc",
             'P',
             {"enlarge({0}, radius({1})^2 / distance({0}, centre({1}))^2, centre({1}))"}},
            {"Rotate", "va", 'v', {"rotate({0}, {1})"}},
            {"Rotate", "vaP", 'v', {"rotate({0}, {1})"}},
            {"Rotate", "ma", 'm', {"rotate({0}, {1}, point(0, 0))"}},
            {"Rotate", "maP", 'm', {"rotate({0}, {1}, {2})"}},
            {"Angle", "PPa", 'P', {"rotate({0}, {2}, {1})"}},
            {"Translate", "Pv", 'P', {"point({0} + {1})"}},
            {"Translate", "vP", 'v', {"vector({1}, point({1} + {0}))"}},
            {"Translate", "vv", 'v', {"{0}"}},
            {"Translate", "pv", 'm', {"({0} + {1})"}},
            {"Dilate", "mn", 'm', {"enlarge({0}, {1})"}},
            {"Dilate", "mnP", 'm', {"enlarge({0}, {1}, {2})"}}};
}

std::vector<Recipe> measureRecipes() {
    return {
        {"Vector", "PP", 'v', {"vector({0}, {1})"}},
        {"Vector", "v", 'v', {"{0}"}},
        {"Direction", "L", 'v', {"direction({0})", "(-direction({0}))"}},
        {"UnitVector", "v", 'v', {"unit({0})"}},
        {"UnitVector", "L", 'v', {"unit(direction({0}))", "(-unit(direction({0})))"}},
        {"OrthogonalVector PerpendicularVector", "v", 'v', {"left({0})"}},
        {"OrthogonalVector PerpendicularVector",
         "L",
         'v',
         {"left(direction({0}))", "right(direction({0}))", "left(unit(direction({0})))",
          "right(unit(direction({0})))"}},
        {"UnitOrthogonalVector UnitPerpendicularVector", "v", 'v', {"left(unit({0}))"}},
        {"UnitOrthogonalVector UnitPerpendicularVector",
         "L",
         'v',
         {"left(unit(direction({0})))", "right(unit(direction({0})))"}},
        {"Distance", "PP", 'n', {"distance({0}, {1})"}},
        {"Distance", "PL", 'n', {"distance({0}, {1})", "distance({0}, line({1}))"}},
        {"Distance", "LP", 'n', {"distance({1}, {0})", "distance({1}, line({0}))"}},
        {"Distance", "LL", 'n', {"distance({0}, {1})"}},
        {"Distance", "Pc", 'n', {"abs(distance({0}, centre({1})) - radius({1}))"}},
        {"Area", "p", 'n', {"area({0})"}},
        {"Area", "PPP+", 'n', {"area(*)"}},
        {"Perimeter Circumference", "p", 'n', {"perimeter({0})"}},
        {"Radius", "c", 'n', {"radius({0})"}},
        {"Length", "s", 'n', {"length({0})"}},
        {"Length abs", "v", 'n', {"abs({0})"}},
        {"Slope", "L", 'n', {"slope({0})"}},
        {"Angle",
         "PPP",
         'a',
         {"turn({0}, {1}, {2})", "angle({0}, {1}, {2})", "turn({2}, {1}, {0})"}},
        {"Angle", "PPa", 'a', {"turn({0}, {1}, rotate({0}, {2}, {1}))"}},
        {"Angle", "LL", 'a', anglesBetweenLines()},
        {"Angle", "vv", 'a', {"angle({0}, {1})", "between({0}, {1})", "(angle({0}, {1}) + 360°)"}},
        {"Angle arg", "v", 'a', {"angle({0})", "(angle({0}) - 360°)"}},
        {"Angle", "a", 'a', {"{0}"}},
        {"AreCollinear", "PPP", 'b', {"collinear(*)"}},
        {"AreParallel", "LL", 'b', {"isParallel(*)"}},
        {"ArePerpendicular", "LL", 'b', {"isPerpendicular(*)"}},
        {"x", "v", 'n', {"({0}).x"}},
        {"y", "v", 'n', {"({0}).y"}},
        {"sqrt", "n", 'n', {"sqrt({0})"}},
        {"abs", "n", 'n', {"abs({0})"}},
        {"Min", "nn", 'n', {"min(*)"}},
        {"Max", "nn", 'n', {"max(*)"}},
        {"sin", "a", 'n', {"sin({0})"}},
        {"cos", "a", 'n', {"cos({0})"}},
        {"tan", "a", 'n', {"tan({0})"}},
        {"asin arcsin asind", "n", 'a', {"asin({0})"}},
        {"acos arccos acosd", "n", 'a', {"acos({0})"}},
        {"atan arctan atand", "n", 'a', {"atan({0})"}},
        {"atan2", "nn", 'a', {"atan2(*)"}}};
}

const std::multimap<QString, Recipe>& recipesByName() {
    static const auto all = [] {
        std::multimap<QString, Recipe> byName;
        for (const auto& recipes : {placeRecipes(), measureRecipes()})
            for (const Recipe& recipe : recipes)
                for (const QString& name : QString(recipe.names).split(' '))
                    byName.emplace(name, recipe);
        return byName;
    }();
    return all;
}

/// Only where `mayTurn` does a point serve as a vector, or a vector as a point.
std::optional<Term> fitted(const Term& input, char letter, bool mayTurn) {
    static const std::map<char, std::string_view> families{
        {'L', "lsr"}, {'p', "lsrcSC"}, {'m', "lsrcSCPv"}};
    const char own = static_cast<char>(input.sort);
    if (const auto family = families.find(letter); family != families.end()) {
        if (input.sort == Sort::Equation)
            return converted(input, Sort::Line);
        return family->second.find(own) == std::string_view::npos ? std::nullopt
                                                                  : converted(input, input.sort);
    }
    if (!mayTurn && own != letter && (letter == 'P' || letter == 'v'))
        return std::nullopt;
    return converted(input, static_cast<Sort>(letter));
}

std::optional<Term> follow(const Recipe& recipe, const std::vector<Term>& inputs, Output output,
                           bool mayTurn) {
    std::string letters(recipe.takes);
    if (letters.ends_with('+')) {
        letters.pop_back();
        letters.resize(std::max(letters.size(), inputs.size()), letters.back());
    }
    if (letters.size() != inputs.size())
        return std::nullopt;
    const Sort sort = recipe.gives == 'm' ? inputs[0].sort : static_cast<Sort>(recipe.gives);
    if (output.sort && !converted({sort, {""}}, *output.sort))
        return std::nullopt;

    std::vector<Term> operands;
    std::string all;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        auto operand = fitted(inputs[i], letters[i], mayTurn);
        if (!operand)
            return std::nullopt;
        operands.push_back(std::move(*operand));
        all += (i == 0 ? "{" : ", {") + std::to_string(i) + "}";
    }
    std::vector<std::string> patterns = recipe.patterns;
    if (const std::size_t star = patterns[0].find("(*)"); star != std::string::npos)
        patterns[0].replace(star + 1, 1, all);
    if (recipe.isInOrder && output.rank < patterns.size())
        std::swap(patterns[0], patterns[output.rank]);
    return combine(sort, patterns, operands);
}

} // namespace

std::optional<Term> translateCall(const QString& name, const std::vector<Term>& inputs,
                                  Output output) {
    // A third input picks one of the crossings, by a rule of GeoGebra's own.
    if (name == "Intersect" && inputs.size() == 3)
        return translateCall(name, {inputs[0], inputs[1]},
                             {output.sort, inputs[2].ways[0] == "2" ? 1U : 0U});
    const auto [first, last] = recipesByName().equal_range(name);
    for (const bool mayTurn : {false, true})
        for (auto entry = first; entry != last; ++entry)
            if (auto term = follow(entry->second, inputs, output, mayTurn))
                return term;
    return std::nullopt;
}

bool isKnownCommand(const QString& name) {
    return recipesByName().contains(name);
}

} // namespace chalkline::geogebra
