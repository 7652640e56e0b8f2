#include "core/formula/spellings.h"

#include "core/numbers/decimal.h"
#include "core/numbers/number_text.h"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

namespace chalkline {

namespace {

using Respellings = std::vector<std::pair<std::string_view, std::string_view>>;

std::optional<Spelling> firstAt(std::string_view text, const Respellings& table) {
    for (const auto& [written, standard] : table)
        if (text.starts_with(written))
            return Spelling{written.size(), std::string(standard)};
    return std::nullopt;
}

constexpr std::string_view asciiLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::size_t runOf(std::string_view characters, std::string_view text, std::size_t from) {
    return std::min(text.find_first_not_of(characters, from), text.size()) - from;
}

/// A keyboard with a dead ^ raises only the first character, so plain digits may follow a ⁻.
std::optional<Spelling> exponentAt(std::string_view text) {
    static const Respellings raised{{"⁰", "0"}, {"¹", "1"}, {"²", "2"}, {"³", "3"}, {"⁴", "4"},
                                    {"⁵", "5"}, {"⁶", "6"}, {"⁷", "7"}, {"⁸", "8"}, {"⁹", "9"},
                                    {"⁻", "-"}, {"⁺", "+"}, {"⁽", "("}, {"⁾", ")"}};
    Spelling exponent{0, "^"};
    while (const auto next = firstAt(text.substr(exponent.length), raised))
        exponent = {exponent.length + next->length, exponent.standard + next->standard};
    return exponent.length > 0 ? std::optional(exponent) : std::nullopt;
}

/// U+FF01 to U+FF5E mirror ASCII. Digits and points are taken together, as one number.
std::optional<Spelling> fullWidthAt(std::string_view text) {
    constexpr unsigned toAscii = 0xFF01 - '!';
    constexpr std::size_t width = 3;
    Spelling run;
    for (; text.size() >= run.length + width && text[run.length] == '\xEF'; run.length += width) {
        const unsigned code =
            0xF000U | (text[run.length + 1] & 0x3FU) << 6U | (text[run.length + 2] & 0x3FU);
        if (code < toAscii + '!' || code > toAscii + '~')
            break;
        run.standard += static_cast<char>(code - toAscii);
    }
    return run.length > 0 ? std::optional(run) : std::nullopt;
}

/// What stands between the brackets that the text starts with. They are part of the length.
std::optional<Spelling> groupAt(std::string_view text, char open = '{', char close = '}') {
    int depth = 0;
    for (std::size_t i = 0; text.starts_with(open) && i < text.size(); ++i) {
        depth += text[i] == open ? 1 : text[i] == close ? -1 : 0;
        if (depth == 0)
            return Spelling{i + 1, std::string(text.substr(1, i - 1))};
    }
    return std::nullopt;
}

/// A group in braces, or else one letter or digit.
std::optional<Spelling> argumentAt(std::string_view text) {
    const std::size_t gap = runOf(" ", text, 0);
    auto argument = groupAt(text.substr(gap));
    if (!argument && gap < text.size() && std::isalnum(static_cast<unsigned char>(text[gap])) != 0)
        argument = Spelling{1, std::string(1, text[gap])};
    if (argument)
        argument->length += gap;
    return argument;
}

/// The rest of \begin{pmatrix} 3 \\ 4 \end{pmatrix}: a column vector, or with & a matrix.
std::optional<Spelling> arrayAt(std::string_view text) {
    const auto kind = groupAt(text);
    const std::string ending = kind ? "\\end{" + kind->standard + "}" : "";
    const std::size_t end = text.find(ending);
    if (!kind || end == std::string_view::npos || !kind->standard.ends_with("matrix"))
        return std::nullopt;
    std::string_view cells = text.substr(kind->length, end - kind->length);
    const bool isMatrix = cells.find('&') != std::string_view::npos;
    std::string standard = isMatrix ? "[[" : "(";
    const Respellings breaks{{"\\\\", isMatrix ? "], [" : ", "}, {"&", ", "}};
    while (!cells.empty()) {
        const Spelling next = firstAt(cells, breaks).value_or(Spelling{1, {cells.front()}});
        standard += next.standard;
        cells.remove_prefix(next.length);
    }
    standard += isMatrix ? "]]" : ")";
    return Spelling{end + ending.size(),
                    kind->standard == "vmatrix" ? "det" + ("(" + standard + ")") : standard};
}

/// The arguments of a command that takes some, given the text after its name.
std::optional<Spelling> withArguments(std::string_view command, std::string_view text) {
    constexpr std::array ornaments{"vec",    "overrightarrow", "mathbf", "boldsymbol",  "bm",
                                   "mathrm", "underline",      "text",   "operatorname"};
    if (command == "begin")
        return arrayAt(text);
    if (const auto degree = command == "sqrt" ? groupAt(text, '[', ']') : std::nullopt) {
        const auto inner = argumentAt(text.substr(degree->length));
        if (!inner)
            return std::nullopt;
        return Spelling{degree->length + inner->length,
                        "((" + inner->standard + ")^(1/(" + degree->standard + ")))"};
    }
    auto first = argumentAt(text);
    if (!first)
        return std::nullopt;
    const std::string& inner = first->standard;
    if (command == "sqrt")
        return Spelling{first->length, "√(" + inner + ")"};
    if (command == "hat")
        return Spelling{first->length,
                        inner == "i" || inner == "j" ? inner : "unit(" + inner + ")"};
    if (command.ends_with("frac") || command == "binom") {
        const auto second = argumentAt(text.substr(first->length));
        if (!second)
            return std::nullopt;
        return Spelling{first->length + second->length, "((" + inner +
                                                            (command == "binom" ? "), (" : ")/(") +
                                                            second->standard + "))"};
    }
    return std::count(ornaments.begin(), ornaments.end(), command) > 0 ? first : std::nullopt;
}

} // namespace

std::optional<Spelling> signAt(std::string_view text) {
    static const Respellings signs{
        {"**", "^"},       {"==", "="},    {"≟", "="},     {"≠", "!="},    {"≤", "<="},
        {"≥", ">="},       {"⩽", "<="},    {"⩾", ">="},    {"∗", "*"},     {"∙", "·"},
        {"⨯", "×"},        {"✕", "×"},     {"∕", "/"},     {"⁄", "/"},     {"—", "-"},
        {"‐", "-"},        {"‑", "-"},     {"˚", "°"},     {"∘", "°"},     {"ˆ", "^"},
        {"〈", "("},       {"〉", ")"},    {"{", "("},     {"}", ")"},     {"∣", "|"},
        {"、", ","},       {"½", "(1/2)"}, {"⅓", "(1/3)"}, {"⅔", "(2/3)"}, {"¼", "(1/4)"},
        {"¾", "(3/4)"},    {"⅕", "(1/5)"}, {"⅖", "(2/5)"}, {"⅗", "(3/5)"}, {"⅘", "(4/5)"},
        {"⅙", "(1/6)"},    {"⅚", "(5/6)"}, {"⅛", "(1/8)"}, {"⅜", "(3/8)"}, {"⅝", "(5/8)"},
        {"⅞", "(7/8)"},    {"$", ""},      {"\u3000", ""}, {"\u200B", ""}, {"\u2061", ""},
        {"\u2062", ""},    {"\u20D7", ""}, {"\uFEFF", ""}, {"^°", "°"},    {"^\\circ", "°"},
        {"^{\\circ}", "°"}};
    if (auto sign = firstAt(text, signs))
        return sign;
    auto exponent = exponentAt(text);
    return exponent ? exponent : fullWidthAt(text);
}

std::optional<Spelling> latexAt(std::string_view text) {
    static const std::map<std::string_view, std::string_view> commands{
        {"cdot", "·"},   {"times", "×"},  {"div", "/"},    {"pi", "π"},    {"circ", "°"},
        {"degree", "°"}, {"angle", "@"},  {"left", ""},    {"right", ""},  {"quad", ""},
        {"langle", "("}, {"rangle", ")"}, {"lvert", "|"},  {"rvert", "|"}, {"lVert", "|"},
        {"rVert", "|"},  {"|", "|"},      {"{", "("},      {"}", ")"},     {"le", "<="},
        {"leq", "<="},   {"ge", ">="},    {"geq", ">="},   {"ne", "!="},   {"neq", "!="},
        {",", ""},       {";", ""},       {"!", ""},       {" ", ""},      {"alpha", "α"},
        {"beta", "β"},   {"gamma", "γ"},  {"delta", "δ"},  {"theta", "θ"}, {"lambda", "λ"},
        {"mu", "μ"},     {"phi", "φ"},    {"varphi", "φ"}, {"omega", "ω"}};
    constexpr std::array functions{"sin",    "cos", "tan", "arcsin", "arccos",
                                   "arctan", "det", "min", "max"};
    if (!text.starts_with('\\') || text.size() < 2)
        return std::nullopt;
    const std::string_view command =
        text.substr(1, std::max<std::size_t>(runOf(asciiLetters, text, 1), 1));
    const std::size_t length = 1 + command.size();
    if (const auto found = commands.find(command); found != commands.end())
        return Spelling{length, std::string(found->second)};
    if (std::count(functions.begin(), functions.end(), command) > 0)
        return Spelling{length, std::string(command)};
    auto rest = withArguments(command, text.substr(length));
    if (rest)
        rest->length += length;
    return rest;
}

std::optional<Spelling> compassAt(std::string_view text) {
    static const std::map<std::string, int> points{
        {"n", 0},   {"ne", 45},  {"e", 90},    {"se", 135},  {"s", 180},     {"sw", 225},
        {"w", 270}, {"nw", 315}, {"north", 0}, {"east", 90}, {"south", 180}, {"west", 270}};
    const auto bearing = [](std::size_t length, double degrees) {
        return Spelling{length, "bearing(" + shortestText(degrees) + "°)"};
    };
    const std::size_t letters = runOf(asciiLetters, text, 0);
    const std::string word = lowerCase(text.substr(0, letters));

    std::size_t at = letters + runOf(" ", text, letters);
    const std::size_t digits = runOf("0123456789.", text, at);
    if (digits == 0) {
        const auto found = points.find(word);
        const bool isLowerLetter = letters == 1 && text.front() == word.front();
        return found == points.end() || isLowerLetter
                   ? std::nullopt
                   : std::optional(bearing(letters, found->second));
    }
    const auto degrees = parseNumber(text.substr(at, digits));
    at += digits + runOf(" ", text, at + digits);
    at += firstAt(text.substr(at), {{"°", ""}, {"º", ""}, {"˚", ""}}).value_or(Spelling{}).length;
    at += runOf(" ", text, at);
    const std::string side = lowerCase(text.substr(at, runOf(asciiLetters, text, at)));
    if (!degrees || (word != "n" && word != "s") || (side != "e" && side != "w"))
        return std::nullopt;
    const double start = word == "s" ? 180 : side == "w" ? 360 : 0;
    return bearing(at + 1,
                   decimalSum(start, (word == "n") == (side == "e") ? *degrees : -*degrees));
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

} // namespace chalkline
