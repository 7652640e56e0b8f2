#include "core/classroom/response_reader.h"

#include "core/classroom/marking.h"
#include "core/formula/expression.h"
#include "core/text/words.h"

#include "core/formula/definition.h"
#include "core/formula/scene_formulas.h"
#include "core/numbers/number_text.h"
#include "core/numbers/overloaded.h"
#include "core/numbers/sentence.h"
#include "core/scene/space.h"
#include <algorithm>
#include <array>
#include <regex>

namespace chalkline {
namespace {

enum class Multiples { Allowed, Refused };

/// Whether a formula leaves work on vectors to the program.
bool worksOnVectors(const Expression& expression, Multiples multiples) {
    enum class Holds {
        Number,
        Basis,
        Sum,
        Pair
    }; // Basis is a multiple of i, j or k, and Sum has more.
    const auto parts = std::ssize(namesIn(expression));
    std::vector<Holds> stack;
    for (const Node& node : expression.nodes) {
        const auto first = stack.end() - static_cast<std::ptrdiff_t>(node.arity);
        Holds result = node.arity == 0 ? Holds::Number : *std::max_element(first, stack.end());
        const bool isAllVectors = std::find(first, stack.end(), Holds::Number) == stack.end();
        stack.erase(first, stack.end());
        switch (node.operation) {
        case Operation::Polar:
        case Operation::Matrix:
        case Operation::Join:
            return true;
        case Operation::Name:
            result = Holds::Basis;
            break;
        case Operation::Pair:
            result = Holds::Pair;
            break;
        case Operation::Add:
        case Operation::Subtract:
            if (result == Holds::Pair ||
                (result == Holds::Sum &&
                 std::count_if(expression.nodes.begin(), expression.nodes.end(),
                               [](const Node& each) { return each.operation == Operation::Name; }) >
                     parts))
                return true;
            result = result == Holds::Basis ? Holds::Sum : result;
            break;
        case Operation::Negate:
        case Operation::Times:
        case Operation::Implied:
        case Operation::Divide:
        case Operation::Dot:
        case Operation::Cross:
            if ((node.arity == 2 && isAllVectors) ||
                (result >= Holds::Sum && multiples == Multiples::Refused))
                return true;
            break;
        default:
            if (result != Holds::Number)
                return true;
        }
        stack.push_back(result);
    }
    return false;
}

/// How an answer's words and units are taken.
struct Reading {
    Asks asks;
    Multiples multiples = Multiples::Allowed;
    AngleUnit bareAngles = AngleUnit::Degrees;
    bool isInSpace = false;
};

Result<Response> valueOfTyped(const std::string& typed, const Reading& reading) {
    // An answer may name two vectors: i and j, or in a proof a and b.
    const bool isProof = reading.asks == Asks::Coefficients;
    Scene basis;
    basis.add({isProof ? "a" : "i", Vector{{}, {1, 0}}});
    basis.add({isProof ? "b" : "j", Vector{{}, {0, 1}}});
    if (!isProof && (reading.isInSpace || typed.find('k') != std::string::npos)) {
        basis = {};
        for (std::size_t axis = 0; const char* name : {"i", "j", "k"})
            basis.add({name, plainVector(rounded(alongAxis(axis++)))});
        evaluateFormulas(basis);
    }
    const Expression expression = parseIn(basis, typed);
    const TypedEvaluation inFull = evaluateIn(basis, expression, standardFunctions());
    const Evaluation evaluation = asArithmetic(inFull);
    if (evaluation.fault)
        return Error{
            {},
            expression.fault
                ? evaluation.fault->message
                : tr("write numbers only, with brackets round a pair and sqrt for a root")};
    if (!isProof && worksOnVectors(expression, reading.multiples))
        return Error{{}, tr("that is still to be worked out; give the numbers that it comes to")};

    if (const auto triple = isInSpace(inFull.value) ? positionIn(inFull.value) : std::nullopt)
        return {Triple(rounded(*triple))};
    if (const auto* vector = std::get_if<RealVec2>(&evaluation.value))
        return {rounded(*vector)};
    if (const auto* undefined = std::get_if<Undefined>(&evaluation.value))
        return Error{{}, undefined->reason};
    const auto& number = std::get<Number>(evaluation.value);
    if (reading.asks == Asks::Angle && reading.bareAngles == AngleUnit::Radians && !number.isAngle)
        return {Angle::fromRadians(number.value.toDouble()).degrees()};
    return {(reading.asks == Asks::Angle ? number.degrees() : number.value).toDouble()};
}

Result<Response> cellsOfTyped(const std::string& typed) {
    const Error unclear{{}, tr("write each cell as two whole numbers, as in (0, 0) (1, 0)")};
    std::vector<Cell> cells;
    for (std::size_t open = 0; (open = typed.find('(', open)) != std::string::npos; ++open) {
        const auto value =
            valueOfTyped(typed.substr(open, typed.find(')', open) + 1 - open), {Asks::Point});
        const Vec2* at = value ? std::get_if<Vec2>(&*value) : nullptr;
        if (!at || at->x != std::floor(at->x) || at->y != std::floor(at->y))
            return unclear;
        cells.push_back({static_cast<std::int64_t>(at->x), static_cast<std::int64_t>(at->y)});
    }
    if (cells.empty())
        return unclear;
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return {cells};
}

constexpr std::array<std::string_view, 3> verdictWords{"outside", "boundary", "inside"};

Result<Response> verdictOfTyped(const std::string& typed) {
    const auto word = std::find(verdictWords.begin(), verdictWords.end(), typed);
    if (word == verdictWords.end())
        return Error{{}, tr("choose inside or outside")};
    return {static_cast<Location>(word - verdictWords.begin())};
}

std::string withoutUnit(std::string typed, const std::string& unit) {
    typed.erase(typed.find_last_not_of(' ') + 1);
    if (typed.ends_with(unit))
        typed.resize(typed.size() - unit.size());
    return typed;
}

/// Rewrites the habits of handwriting as a formula would have them.
std::string respelled(std::string text, Asks asks) {
    struct Rule {
        Rule(const char* from, const char* to)
            : pattern(from, std::regex::icase), replacement(to) {}
        std::regex pattern;
        const char* replacement;
    };
    static const std::array<Rule, 7> rules{
        {{"−", "-"},
         {" and ", ", "},
         {R"(([\d)]) *N *$)", "$1"}, // A force's unit.
         {R"(^ *x *= *(.+?),? *y *= *(.+?),? *z *= *(.+)$)", "($1, $2, $3)"},
         {R"(^ *x *= *(.+?),? *y *= *(.+)$)", "($1, $2)"},
         {R"(^ *y *= *(.+?),? *x *= *(.+)$)", "($2, $1)"},
         {"^.*(=|≈)", ""}}}; // Of "|u| = √13 ≈ 3.61", the last part is the answer.
    static const Rule spacedPair(R"(^ *\(? *(-?[\d./]+) +(-?[\d./]+) *\)? *$)", "($1, $2)");
    static const Rule spacedTriple(R"(^ *\(? *(-?[\d./]+) +(-?[\d./]+) +(-?[\d./]+) *\)? *$)",
                                   "($1, $2, $3)");
    static const Rule decimalComma(R"(^( *-?\d+),(\d+ *(°)? *)$)", "$1.$2");
    const auto apply = [&text](const Rule& rule) {
        text = std::regex_replace(text, rule.pattern, rule.replacement);
    };
    std::for_each(rules.begin(), rules.end(), apply);
    apply(spacedTriple);
    apply(asks == Asks::Vector || asks == Asks::Point ? spacedPair : decimalComma);
    return text;
}

Result<Response> responseOf(const std::string& typed, const Reading& reading) {
    constexpr std::size_t longest = 400; // std::regex recurses once for each character.
    if (typed.size() > longest)
        return Error{{}, tr("it is too long to be an answer")};
    if (reading.asks == Asks::Cells)
        return cellsOfTyped(typed);
    if (reading.asks == Asks::Verdict)
        return verdictOfTyped(typed);
    const std::string text = respelled(typed, reading.asks);
    auto response = valueOfTyped(text, reading);
    if (!response && text.find_first_of(",;|") != std::string::npos)
        if (auto inBrackets = valueOfTyped("(" + text + ")", reading))
            return inBrackets;
    return response;
}

} // namespace

Result<Response> readResponse(const std::string& typed, Asks asks) {
    return responseOf(typed, {asks});
}

Result<Response> readResponse(const std::string& typed, const Exercise& exercise) {
    return responseOf(withoutUnit(typed, exercise.unit),
                      {exercise.asks,
                       exercise.isMultiple || exercise.algorithm == "scale" ? Multiples::Refused
                                                                            : Multiples::Allowed,
                       exercise.notation.angleUnit,
                       std::holds_alternative<Triple>(exercise.answer)});
}

std::string replyText(const Response& response) {
    const auto typed = [](const char* pattern, auto... parts) {
        return withTrueMinus(sentence(pattern, shortestText(static_cast<double>(parts))...));
    };
    return std::visit(Overloaded{[&](double number) { return typed("{0}", number); },
                                 [&](Vec2 v) { return typed("({0}, {1})", v.x, v.y); },
                                 [&](const Triple& triple) {
                                     const Vec3 v = triple.whole();
                                     return typed("({0}, {1}, {2})", v.x, v.y, v.z);
                                 },
                                 [](Location location) {
                                     return std::string(
                                         verdictWords.at(static_cast<std::size_t>(location)));
                                 },
                                 [&](const std::vector<Cell>& cells) {
                                     std::string text;
                                     for (const Cell cell : cells)
                                         text += typed(text.empty() ? "({0}, {1})" : " ({0}, {1})",
                                                       cell.column, cell.row);
                                     return text;
                                 }},
                      response);
}

std::string responseText(const Response& response) {
    return std::visit(
        Overloaded{[](double number) { return numberText(number); },
                   [](Vec2 v) { return coordinatesText(v); },
                   [](const Triple& triple) { return coordinatesText(triple.whole()); },
                   [](Location location) { return replyText(location); },
                   [](const std::vector<Cell>& cells) {
                       std::string text;
                       for (const Cell cell : cells)
                           text.append(text.empty() ? "" : " ").append(cellText(cell));
                       return text;
                   }},
        response);
}

// No exercise has a root of 3 for a length, or a coordinate as far out as 25.
std::string typingHint(const Exercise& exercise) {
    switch (exercise.asks) {
    case Asks::Verdict:
        return tr("Choose one.");
    case Asks::Cells:
        return tr("Click each cell, or type them, as in (25, 30) (26, 30). Then choose Check.");
    case Asks::Angle:
        return exercise.notation.angleUnit == AngleUnit::Radians
                   ? tr("Type the number of radians.")
                   : tr("Type the number of degrees.");
    case Asks::Coefficients:
        return tr("Type it with a and b, as in 5a - b/7.");
    case Asks::Number:
        if (exercise.isCount)
            return tr("Type a whole number, as in 12.");
        return tr("Type a number, exactly or to two decimals, as in sqrt(3) or 1.73.");
    case Asks::Vector:
    case Asks::Point:
        break;
    }
    if (std::holds_alternative<Triple>(exercise.answer))
        return tr("Type all three parts, as in (25, -30, 1/7).");
    return canBeDrawn(exercise) && !exercise.tolerance
               ? tr("Mark your answer on the grid, or type it, as in (25, -30). Then choose Check.")
               : tr("Type both parts, exactly or to two decimals, as in (1/7, sqrt(7)) or (0.14, "
                    "2.65).");
}

} // namespace chalkline
