#include "core/formula/token_reader.h"

#include "core/numbers/sentence.h"
#include "core/text/words.h"

namespace chalkline {

bool TokenReader::take(TokenKind kind) {
    const bool found = next().kind == kind;
    m_at += found ? 1 : 0;
    return found;
}

void TokenReader::fail(Span place, std::string message) {
    if (!m_fault)
        m_fault = Fault{place, std::move(message)};
    m_at = m_tokens.size() - 1;
}

void TokenReader::failExpecting(const Expected& expected) {
    if (next().kind == TokenKind::Stray && next().text == "\"")
        fail(tr("this name needs its closing quote"));
    else if (const auto hint = hintOnNumbers())
        fail(*hint);
    else if (next().kind == TokenKind::End)
        fail(tr(expected.atTheEnd));
    else
        fail(sentence(tr(expected.butFound), next().text));
}

std::optional<std::string> TokenReader::hintOnNumbers() const {
    const auto isPart = [](const Token& token) {
        return token.kind == TokenKind::Number || token.kind == TokenKind::Comma ||
               token.kind == TokenKind::Minus;
    };
    std::size_t first = m_at;
    while (first > 0 && isPart(m_tokens[first - 1]))
        --first;
    std::vector<std::string> numbers;
    bool hasComma = false;
    for (std::size_t i = first; isPart(m_tokens[i]); ++i) {
        hasComma = hasComma || m_tokens[i].kind == TokenKind::Comma;
        const bool isNegative = i > first && m_tokens[i - 1].kind == TokenKind::Minus;
        if (m_tokens[i].kind == TokenKind::Number)
            numbers.push_back((isNegative ? "-" : "") + m_tokens[i].text);
    }
    if (!isPart(next()) || first == m_at)
        return std::nullopt;
    const auto isDecimal = [&](std::size_t i) {
        return (numbers[i] + numbers[i + 1]).find('.') == std::string::npos &&
               !numbers[i + 1].starts_with('-');
    };
    if (numbers.size() == 4 && isDecimal(0) && isDecimal(2))
        return sentence(tr("for decimals write ({0}.{1}, {2}.{3}) or ({0},{1}; {2},{3})"),
                        numbers[0], numbers[1], numbers[2], numbers[3]);
    if (numbers.size() != 2)
        return std::nullopt;
    return sentence(hasComma && isDecimal(0)
                        ? tr("write {0}.{1} for a decimal, or ({0}, {1}) for a vector")
                        : tr("write ({0}, {1}) for a vector, or {0} * {1} for a product"),
                    numbers[0], numbers[1]);
}

} // namespace chalkline
