#include "core/formula/expression.h"
#include "core/formula/functions.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

#include <algorithm>
#include <utility>

namespace chalkline {

namespace {

/// Recursive descent, a function for each level of precedence. It throws the first Fault.
class Parser {
public:
    explicit Parser(std::string_view source) : m_tokens(tokenise(source)) {}

    std::vector<Node> parse() {
        sum();
        if (next().kind == K::Comma)
            fail("a comma belongs in brackets, as in (3, 4); decimals take a point");
        if (next().kind == K::Close)
            fail("this bracket was never opened");
        if (next().kind != K::End)
            failExpecting("an operator such as + or *");
        return std::move(m_nodes);
    }

private:
    using K = TokenKind;

    const Token& next() const { return m_tokens[m_at]; }
    std::size_t here() const { return next().place.start; }
    bool isWord(std::string_view word) const {
        return next().kind == K::Word && next().text == word;
    }

    bool take(K kind) {
        const bool found = next().kind == kind;
        m_at += found ? 1 : 0;
        return found;
    }

    void emit(Operation operation, std::size_t start, std::size_t arity, std::string text = {}) {
        m_nodes.push_back(
            {operation, {start, m_tokens[m_at - 1].place.end}, std::move(text), arity});
    }

    [[noreturn]] void fail(std::string message) const {
        throw Fault{next().place, std::move(message)};
    }

    [[noreturn]] void failExpecting(std::string_view expected) const {
        if (next().kind == K::Stray && next().text == "\"")
            fail("this name needs its closing quote");
        if (next().kind == K::Stray && next().text == ".")
            fail("for a dot product write dot(u, v), and for a component u.x or u.y");
        if (next().kind == K::End)
            fail(sentence("expected {0} at the end", expected));
        fail(sentence("expected {0}, but found \"{1}\"", expected, next().text));
    }

    /// Parses a part that is one level further in.
    void nested(void (Parser::*part)()) {
        if (++m_depth > limits::formulaLevels)
            fail(sentence("the formula is over the limit of {0} levels",
                          groupedText(limits::formulaLevels)));
        (this->*part)();
        --m_depth;
    }

    void enclosedSum(bool isInBars) {
        const bool wasInBars = std::exchange(m_isInBars, isInBars);
        nested(&Parser::sum);
        m_isInBars = wasInBars;
    }

    /// part, then any number of (operator part), with either of two operators.
    void chain(void (Parser::*part)(), K first, Operation firstMeans, K second,
               Operation secondMeans) {
        const std::size_t start = here();
        (this->*part)();
        while (next().kind == first || next().kind == second) {
            const Operation operation = m_tokens[m_at++].kind == first ? firstMeans : secondMeans;
            (this->*part)();
            emit(operation, start, 2);
        }
    }

    void sum() { chain(&Parser::polar, K::Plus, Operation::Add, K::Minus, Operation::Subtract); }
    void vectorProduct() {
        chain(&Parser::product, K::Dot, Operation::Dot, K::Cross, Operation::Cross);
    }

    void polar() {
        const std::size_t start = here();
        vectorProduct();
        if (take(K::At)) {
            vectorProduct();
            emit(Operation::Polar, start, 2);
        }
    }

    bool startsImpliedFactor() const {
        const K kind = next().kind;
        return kind == K::Name || kind == K::Word || kind == K::Open || kind == K::Root ||
               (kind == K::Bar && !m_isInBars);
    }

    /// A unit takes the whole product before it, so that pi/4 rad means what it says.
    void product() {
        const std::size_t start = here();
        signedFactor();
        for (;;) {
            if (next().kind == K::Degrees || isWord("deg") || isWord("rad")) {
                const bool isRadians = isWord("rad");
                ++m_at;
                emit(isRadians ? Operation::Radians : Operation::Degrees, start, 1);
            } else if (next().kind == K::Star || next().kind == K::Slash) {
                const bool divides = m_tokens[m_at++].kind == K::Slash;
                signedFactor();
                emit(divides ? Operation::Divide : Operation::Times, start, 2);
            } else if (startsImpliedFactor()) {
                power();
                emit(Operation::Implied, start, 2);
            } else {
                return;
            }
        }
    }

    void signedFactor() {
        const std::size_t start = here();
        if (take(K::Minus)) {
            nested(&Parser::signedFactor);
            emit(Operation::Negate, start, 1);
        } else if (take(K::Plus)) {
            nested(&Parser::signedFactor);
        } else {
            power();
        }
    }

    void power() {
        const std::size_t start = here();
        component();
        if (take(K::Squared)) {
            emit(Operation::Number, start, 0, "2");
            emit(Operation::Power, start, 2);
        } else if (take(K::Caret)) {
            nested(&Parser::signedFactor);
            emit(Operation::Power, start, 2);
        }
    }

    void component() {
        const std::size_t start = here();
        if (take(K::Root)) {
            nested(&Parser::component);
            return emit(Operation::Root, start, 1);
        }
        primary();
        while (next().kind == K::DotX || next().kind == K::DotY)
            emit(m_tokens[m_at++].kind == K::DotX ? Operation::X : Operation::Y, start, 1);
    }

    void primary() {
        const std::size_t start = here();
        const std::string text = next().text;
        if (take(K::Number)) {
            emit(Operation::Number, start, 0, text);
        } else if (take(K::Name)) {
            emit(Operation::Name, start, 0, text);
        } else if (isWord("pi")) {
            ++m_at;
            emit(Operation::Pi, start, 0);
        } else if (take(K::Bar)) {
            enclosedSum(true);
            if (!take(K::Bar))
                failExpecting("the closing |");
            emit(Operation::Size, start, 1);
        } else if (take(K::Open)) {
            const std::size_t count =
                listUpTo(2, "a vector has two components, as in (3, 4); decimals take a point");
            if (count == 2)
                emit(Operation::Pair, start, 2);
        } else if (next().kind == K::Word && findFunction(text)) {
            call(*findFunction(text));
        } else {
            failExpecting("a number, a name or a vector such as (3, 4)");
        }
    }

    /// What follows an opening bracket. Returns how many items there were.
    std::size_t listUpTo(std::size_t most, const std::string& ifMore) {
        std::size_t count = 0;
        do {
            if (count++ == most)
                fail(ifMore);
            enclosedSum(false);
        } while (take(K::Comma));
        if (!take(K::Close))
            failExpecting(count < most ? "an operator, a comma or \")\"" : "an operator or \")\"");
        return count;
    }

    void call(const Function& function) {
        const std::size_t start = here();
        const std::string usage = sentence("write it as {0}", function.usage);
        ++m_at;
        if (!take(K::Open))
            throw Fault{m_tokens[m_at - 1].place, usage};
        const std::size_t count = listUpTo(function.parameters.size(), usage);
        emit(Operation::Call, start, count, std::string(function.name));
        if (count < function.leastArguments)
            throw Fault{m_nodes.back().place, usage};
    }

    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    std::size_t m_depth = 0;
    bool m_isInBars = false; ///< Then a bar after a value closes; otherwise it opens another.
    std::vector<Node> m_nodes;
};

} // namespace

Expression parseExpression(const std::string& source) {
    const auto characters = static_cast<std::size_t>(std::count_if(
        source.begin(), source.end(), [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
    if (characters > limits::formulaCharacters)
        return {source,
                {},
                Fault{{0, source.size()},
                      sentence("the formula is over the limit of {0} characters",
                               groupedText(limits::formulaCharacters))}};
    try {
        return {source, Parser(source).parse()};
    } catch (const Fault& fault) {
        return {source, {}, fault};
    }
}

} // namespace chalkline
