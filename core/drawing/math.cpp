#include "core/drawing/math.h"
#include "core/numbers/punctuation.h"

#include <algorithm>
#include <map>

namespace chalkline {

namespace {

using Replacements = std::map<std::string_view, std::string_view>;

std::string replaced(std::string_view text, const Replacements& replacements) {
    std::string result;
    while (!text.empty()) {
        const auto found =
            std::find_if(replacements.rbegin(), replacements.rend(),
                         [&](const auto& entry) { return text.starts_with(entry.first); });
        const bool isPlain = found == replacements.rend();
        result += isPlain ? text.substr(0, 1) : found->second;
        text.remove_prefix(isPlain ? 1 : found->first.size());
    }
    return result;
}

std::string latexOfSymbols(const std::string& text) {
    static const Replacements symbols{{"−", "-"},
                                      {", ", ", "},
                                      {",", "{,}"}, // A decimal comma, with no space after it.
                                      {"·", "\\cdot "},
                                      {"×", "\\times "},
                                      {"≈", "\\approx "},
                                      {"²", "^2"},
                                      {"°", "^\\circ"},
                                      {"π", "\\pi "},
                                      {"θ", "\\theta "},
                                      {"≤", "\\le "},
                                      {"≠", "\\ne "},
                                      {"λ", "\\lambda "},
                                      {"μ", "\\mu "},
                                      {"⁻¹", "^{-1}"},
                                      {"sin ", "\\sin "},
                                      {"det ", "\\det "},
                                      {"½", "\\tfrac12 "},
                                      {"⅓", "\\tfrac13 "},
                                      {"⅔", "\\tfrac23 "},
                                      {"¼", "\\tfrac14 "},
                                      {"¾", "\\tfrac34 "},
                                      {"cos ", "\\cos "},
                                      {"tan ", "\\tan "},
                                      {"atan", "\\arctan"},

                                      {" rad", "\\text{ rad}"},

                                      {"proj", "\\operatorname{proj}"},
                                      {"left", "\\operatorname{left}"},
                                      {"right", "\\operatorname{right}"}};
    return replaced(text, symbols);
}

std::string latexOfWords(const std::string& words) {
    static const Replacements escapes{{"\\", "\\textbackslash{}"},
                                      {"{", "\\{"},
                                      {"}", "\\}"},
                                      {"$", "\\$"},
                                      {"&", "\\&"},
                                      {"#", "\\#"},
                                      {"%", "\\%"},
                                      {"_", "\\_"},
                                      {"^", "\\textasciicircum{}"},
                                      {"~", "\\textasciitilde{}"}};
    return replaced(words, escapes);
}

std::string latexOfName(const std::string& name) {
    const bool isPlain = std::all_of(
        name.begin(), name.end(), [](unsigned char c) { return c < 0x80 && std::isalnum(c) != 0; });
    return isPlain ? "\\mathbf{" + name + "}" : "\\textbf{" + latexOfWords(name) + "}";
}

/// A translator may have mistyped a slot, and then it is left out.
Math rowOfPattern(std::string_view pattern, const std::vector<Math>& parts, bool isWords) {
    Math row(Math::Form::Row, {});
    while (!pattern.empty()) {
        const std::size_t slot = std::min(pattern.find('{'), pattern.size());
        if (slot > 0)
            row.parts.emplace_back(std::string(pattern.substr(0, slot))).isWords = isWords;
        if (slot + 1 < pattern.size())
            if (const auto index = static_cast<std::size_t>(pattern[slot + 1] - '0');
                index < parts.size())
                row.parts.push_back(parts[index]);
        pattern.remove_prefix(std::min(slot + 3, pattern.size()));
    }
    return row;
}

std::string entriesOf(const Math& table, std::string (*write)(const Math&), std::string_view inRow,
                      std::string_view betweenRows) {
    std::string text;
    for (std::size_t i = 0; i < table.parts.size(); ++i)
        text.append(i == 0                         ? ""
                    : i % table.columnCount() == 0 ? betweenRows
                                                   : inRow)
            .append(write(table.parts[i]));
    return text;
}

std::string guarded(const Math& math) {
    return isCompound(math) ? "(" + plainText(math) + ")" : plainText(math);
}

} // namespace

Math Math::name(std::string text, Ink ink, bool hasArrow) {
    Math math(std::move(text));
    math.form = Form::Name;
    math.ink = ink;
    math.hasArrow = hasArrow;
    return math;
}

Math Math::in(Ink colour) const {
    Math coloured = *this;
    coloured.ink = colour;
    for (Math& part : coloured.parts)
        part = part.in(colour);
    return coloured;
}

Math Math::withoutArrow() const {
    Math bare = *this;
    bare.hasArrow = false;
    return bare;
}

Math Math::tuple(const std::vector<Math>& coordinates) {
    std::string separator(coordinateSeparator());
    if (separator == "|" &&
        std::any_of(coordinates.begin(), coordinates.end(), [](const Math& part) {
            return plainText(part).find_first_of(" /") != std::string::npos;
        }))
        separator = " | "; // Or it would seem to bind tighter than the sums or fractions beside it.
    Math row(Form::Row, {});
    for (const Math& coordinate : coordinates) {
        if (!row.parts.empty())
            row.parts.emplace_back(separator);
        row.parts.push_back(coordinate);
    }
    return bracket(row);
}

Math mathOf(std::string_view pattern, const std::vector<Math>& parts) {
    return rowOfPattern(pattern, parts, false);
}

Math phraseOf(std::string_view pattern, const std::vector<Math>& parts) {
    return rowOfPattern(pattern, parts, true);
}

bool hasRows(const Math& math) {
    return math.form == Math::Form::Column || math.form == Math::Form::Matrix ||
           std::any_of(math.parts.begin(), math.parts.end(), hasRows);
}

bool isCompound(const Math& math) {
    switch (math.form) {
    case Math::Form::Text:
        return math.text.find_first_of(" /") != std::string::npos ||
               math.text.find("·") != std::string::npos;
    case Math::Form::Row:
        return std::any_of(math.parts.begin(), math.parts.end(), isCompound);
    default:
        return math.form == Math::Form::Fraction;
    }
}

std::string plainText(const Math& math) {
    const std::vector<Math>& parts = math.parts;
    switch (math.form) {
    case Math::Form::Fraction: {
        // 1/2√3 would be read as half of √3.
        const bool isProduct = parts[1].form == Math::Form::Row && parts[1].parts.size() > 1 &&
                               !plainText(parts[1]).starts_with('|');
        return guarded(parts[0]) + "/" +
               (isProduct ? "(" + plainText(parts[1]) + ")" : guarded(parts[1]));
    }
    case Math::Form::Root:
        return "√" + guarded(parts[0]);
    case Math::Form::Bracket:
    case Math::Form::Factor:
        return "(" + plainText(parts[0]) + ")";
    case Math::Form::Column:
        return "(" + entriesOf(math, plainText, "", coordinateSeparator()) + ")";
    case Math::Form::Matrix:
        return "[[" + entriesOf(math, plainText, ", ", "], [") + "]]";
    case Math::Form::Power:
        return guarded(parts[0]) + "^" + guarded(parts[1]);
    case Math::Form::Hat:
        return plainText(parts[0]) + "\u0302";
    case Math::Form::Subscript:
        return plainText(parts[0]) + "." + plainText(parts[1]); // As a formula takes it.
    default:
        break;
    }
    std::string text = math.text;
    for (const Math& part : parts)
        text += plainText(part);
    return text;
}

std::string latex(const Math& math) {
    const std::vector<Math>& parts = math.parts;
    switch (math.form) {
    case Math::Form::Name:
        return math.hasArrow ? "\\vec{" + latexOfName(math.text) + "}" : latexOfName(math.text);
    case Math::Form::Fraction:
        return "\\frac{" + latex(parts[0]) + "}{" + latex(parts[1]) + "}";
    case Math::Form::Root:
        return "\\sqrt{" + latex(parts[0]) + "}";
    case Math::Form::Bracket:
    case Math::Form::Factor:
        return "\\left(" + latex(parts[0]) + "\\right)";
    case Math::Form::Column:
    case Math::Form::Matrix:
        return "\\begin{pmatrix} " + entriesOf(math, latex, " & ", " \\\\ ") + " \\end{pmatrix}";
    case Math::Form::Power:
        return "{" + latex(parts[0]) + "}^{" + latex(parts[1]) + "}";
    case Math::Form::Hat:
        return "\\hat{" + latex(parts[0].withoutArrow()) + "}";
    case Math::Form::Subscript:
        return latex(parts[0].withoutArrow()) + "_{" + latex(parts[1]) + "}";
    default:
        break;
    }
    std::string text =
        math.isWords ? "\\text{" + latexOfWords(math.text) + "}" : latexOfSymbols(math.text);
    for (const Math& part : parts)
        text += latex(part);
    return text;
}

} // namespace chalkline
