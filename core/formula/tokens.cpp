#include "core/formula/tokens.h"

#include "core/formula/function_table.h"

#include <algorithm>
#include <optional>

namespace chalkline {

namespace {

struct Symbol {
    std::string_view text;
    std::optional<TokenKind> kind; ///< None for a space.
};

const Symbol* firstThatStarts(std::string_view rest, const std::vector<Symbol>& symbols) {
    const auto found = std::find_if(symbols.begin(), symbols.end(),
                                    [&](const Symbol& s) { return rest.starts_with(s.text); });
    return found == symbols.end() ? nullptr : &*found;
}

/// With the forms that are pasted from books and web pages.
const Symbol* symbolAt(std::string_view rest, Grammar grammar) {
    using K = TokenKind;
    static const std::vector<Symbol> symbols{
        {"+", K::Plus},   {"-", K::Minus},   {"−", K::Minus},   {"–", K::Minus}, {"*", K::Star},
        {"/", K::Slash},  {"÷", K::Slash},   {"·", K::Dot},     {"⋅", K::Dot},   {"•", K::Dot},
        {"×", K::Cross},  {"@", K::At},      {"∠", K::At},      {"^", K::Caret}, {"²", K::Squared},
        {"√", K::Root},   {"°", K::Degrees}, {"º", K::Degrees}, {"(", K::Open},  {"⟨", K::Open},
        {")", K::Close},  {"⟩", K::Close},   {",", K::Comma},   {"|", K::Bar},   {"‖", K::Bar},
        {"=", K::Equals}, {"π", K::Word},    {" ", {}},         {"\t", {}},      {"\n", {}},
        {"\r", {}},       {"\u00A0", {}},    {"\u2009", {}},    {"\u202F", {}}};
    static const std::vector<Symbol> ofConditions{
        {"!=", K::NotEquals}, {"≠", K::NotEquals}, {"<=", K::AtMost}, {"≤", K::AtMost},
        {">=", K::AtLeast},   {"≥", K::AtLeast},   {"<", K::Less},    {">", K::Greater},
        {"≟", K::Equals},     {"∧", K::And},       {"∨", K::Or},      {"¬", K::Not}};
    const Symbol* symbol = firstThatStarts(rest, symbols);
    return symbol || grammar == Grammar::Formula ? symbol : firstThatStarts(rest, ofConditions);
}

bool isDigit(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// Any byte of a letter in any script.
bool isLetter(std::string_view text, std::size_t at, Grammar grammar) {
    if (at >= text.size())
        return false;
    const auto c = static_cast<unsigned char>(text[at]);
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
           (c >= 0x80 && !symbolAt(text.substr(at), grammar));
}

std::size_t endOfNumber(std::string_view text, std::size_t at, Grammar grammar) {
    const auto skipDigits = [&] {
        while (isDigit(text, at))
            ++at;
    };
    skipDigits();
    if (at < text.size() && text[at] == '.' && !isLetter(text, at + 1, grammar)) {
        ++at;
        skipDigits();
    }
    if (at < text.size() && (text[at] == 'e' || text[at] == 'E')) {
        const bool hasSign = at + 1 < text.size() && (text[at + 1] == '-' || text[at + 1] == '+');
        if (isDigit(text, at + (hasSign ? 2 : 1))) {
            at += hasSign ? 2 : 1;
            skipDigits();
        }
    }
    return at;
}

/// A quote inside the quotes is written twice.
Token quotedName(std::string_view text, std::size_t start) {
    std::string name;
    for (std::size_t at = start + 1; at < text.size(); ++at) {
        if (text[at] == '"' && !text.substr(at).starts_with("\"\""))
            return {TokenKind::Name, {start, at + 1}, name};
        name += text[at];
        at += text[at] == '"' ? 1 : 0;
    }
    return {TokenKind::Stray, {start, text.size()}, "\""};
}

Token tokenAt(std::string_view text, std::size_t start, Grammar grammar) {
    const auto upTo = [&](std::size_t end, TokenKind kind) {
        return Token{kind, {start, end}, std::string(text.substr(start, end - start))};
    };
    const std::string_view rest = text.substr(start);
    if (isDigit(text, start) || (rest[0] == '.' && isDigit(text, start + 1)))
        return upTo(endOfNumber(text, start, grammar), TokenKind::Number);
    if ((rest.starts_with(".x") || rest.starts_with(".y")) && !isLetter(text, start + 2, grammar))
        return upTo(start + 2, rest[1] == 'x' ? TokenKind::DotX : TokenKind::DotY);
    if (rest[0] == '"')
        return quotedName(text, start);
    if (!isLetter(text, start, grammar))
        return upTo(start + 1, TokenKind::Stray);

    std::size_t end = start;
    while (isLetter(text, end, grammar) || isDigit(text, end) ||
           (end < text.size() && text[end] == '\''))
        ++end;
    Token word = upTo(end, TokenKind::Name);
    const FunctionEntry* function = functionNamed(word.text, standardFunctions());
    if (word.text == "pi" || word.text == "deg" || word.text == "rad" ||
        (function && function->isReserved))
        word.kind = TokenKind::Word;
    return word;
}

} // namespace

std::vector<Token> tokenise(std::string_view source) {
    return tokenise(source, Grammar::Formula);
}

std::vector<Token> tokenise(std::string_view source, Grammar grammar) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < source.size();) {
        if (const Symbol* symbol = symbolAt(source.substr(at), grammar)) {
            const Span place{at, at + symbol->text.size()};
            if (symbol->kind)
                tokens.push_back(
                    {*symbol->kind, place, symbol->text == "π" ? "pi" : std::string(symbol->text)});
            at = place.end;
        } else {
            tokens.push_back(tokenAt(source, at, grammar));
            at = tokens.back().place.end;
        }
    }
    tokens.push_back({TokenKind::End, {source.size(), source.size()}, {}});
    return tokens;
}

std::string nameInFormula(const std::string& name) {
    const Token first = tokenise(name).front();
    if (first.kind == TokenKind::Name && first.text == name)
        return name;
    std::string quoted = "\"";
    for (const char c : name)
        quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

} // namespace chalkline
