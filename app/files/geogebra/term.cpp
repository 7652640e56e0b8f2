#include "app/files/geogebra/term.h"

#include "core/numbers/limits.h"

#include <map>

namespace chalkline::geogebra {
namespace {

/// Operands may hold braces of their own, so the pattern is filled in one pass.
std::string filled(const std::string& pattern, const std::vector<const std::string*>& operands) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size() && text.size() <= limits::formulaCharacters; ++i) {
        const std::size_t close =
            pattern[i] == '{' ? pattern.find_first_not_of("0123456789", i + 1) : i + 1;
        if (close == i + 1) {
            text += pattern[i];
        } else {
            text += *operands.at(std::stoul(pattern.substr(i + 1, close - i - 1)));
            i = close;
        }
    }
    return text;
}

} // namespace

Term combine(Sort sort, const std::vector<std::string>& patterns,
             const std::vector<Term>& operands) {
    constexpr std::size_t mostWays = 24;
    Term result{sort};
    std::vector<const std::string*> chosen(operands.size());
    for (std::size_t choice = 0; result.ways.size() < mostWays; ++choice) {
        std::size_t rest = choice;
        for (std::size_t i = 0; i < operands.size(); rest /= operands[i++].ways.size())
            chosen[i] = &operands[i].ways[rest % operands[i].ways.size()];
        if (rest > 0)
            break;
        for (const std::string& pattern : patterns)
            result.ways.push_back(filled(pattern, chosen));
    }
    return result;
}

std::optional<Term> converted(const Term& term, Sort sort) {
    static const std::map<std::pair<Sort, Sort>, std::string> patterns{
        {{Sort::Angle, Sort::Number}, "({0} / (180°) * pi)"},
        {{Sort::Segment, Sort::Number}, "length({0})"},
        {{Sort::Chain, Sort::Number}, "perimeter({0})"},
        {{Sort::Polygon, Sort::Number}, "area({0})"},
        {{Sort::Truth, Sort::Number}, "{0}"},
        {{Sort::Number, Sort::Truth}, "({0} != 0)"},
        {{Sort::Number, Sort::Angle}, "(({0}) rad)"},
        {{Sort::Point, Sort::Vector}, "{0}"},
        {{Sort::Vector, Sort::Point}, "point({0})"},
        {{Sort::Equation, Sort::Truth}, "({0})"},
        {{Sort::Equation, Sort::Line}, "line({0})"},
        {{Sort::Equation, Sort::Circle}, "circle({0})"}};
    if (term.sort == sort)
        return term.isSum ? combine(sort, {"point({0})"}, {term}) : term;
    const auto pattern = patterns.find({term.sort, sort});
    if (pattern == patterns.end())
        return std::nullopt;
    return combine(sort, {pattern->second}, {term});
}

} // namespace chalkline::geogebra
