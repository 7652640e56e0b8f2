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
    else if (next().kind == TokenKind::Stray && next().text == ".")
        fail(tr("for a dot product write dot(u, v), and for a component u.x or u.y"));
    else if (next().kind == TokenKind::End)
        fail(tr(expected.atTheEnd));
    else
        fail(sentence(tr(expected.butFound), next().text));
}

} // namespace chalkline
