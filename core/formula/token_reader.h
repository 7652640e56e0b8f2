#pragma once

#include "core/formula/tokens.h"

#include <algorithm>
#include <optional>

namespace chalkline {

/// What the parser wanted, as the complaint for each of the two places where it can be missing.
struct Expected {
    const char* atTheEnd;
    const char* butFound;
};

/// The parser's place in the tokens, and the first fault that it met. A fault skips to the end,
/// where every level of the parser returns by itself.
class TokenReader {
public:
    explicit TokenReader(std::vector<Token> tokens) : m_tokens(std::move(tokens)) {}

    const Token& next() const { return m_tokens[m_at]; }
    const Token& afterNext() const { return m_tokens[std::min(m_at + 1, m_tokens.size() - 1)]; }
    /// Whether no space stands before the next token.
    bool touchesLast() const { return m_at > 0 && m_tokens[m_at - 1].place.end >= here(); }
    std::size_t here() const { return next().place.start; }
    /// From `start` to the end of the last token taken.
    Span since(std::size_t start) const { return {start, m_tokens[m_at - 1].place.end}; }

    /// The next token must not be the end.
    const Token& take() { return m_tokens[m_at++]; }
    /// Takes the next token if it is of this kind.
    bool take(TokenKind kind);

    const std::optional<Fault>& fault() const { return m_fault; }
    void fail(Span place, std::string message);
    void fail(std::string message) { fail(next().place, std::move(message)); }
    void failExpecting(const Expected& expected);
    /// If numbers with only spaces or commas between them lie round the next token, a hint on how
    /// to write those very numbers.
    std::optional<std::string> hintOnNumbers() const;

private:
    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    std::optional<Fault> m_fault;
};

} // namespace chalkline
