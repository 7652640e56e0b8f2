#include "core/formula/expression.h"
#include "core/formula/functions.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <algorithm>
#include <utility>

namespace chalkline {

namespace {

/// What the parser wanted, as the complaint for each of the two places where it can be missing.
struct Expected {
    const char* atTheEnd;
    const char* butFound;
};

constexpr Expected anOperator{trLater("expected an operator such as + or * at the end"),
                              trLater("expected an operator such as + or *, but found \"{0}\"")};
constexpr Expected aClosingBar{trLater("expected the closing | at the end"),
                               trLater("expected the closing |, but found \"{0}\"")};
constexpr Expected anOperand{
    trLater("expected a number, a name or a vector such as (3, 4) at the end"),
    trLater("expected a number, a name or a vector such as (3, 4), but found \"{0}\"")};
constexpr Expected aCommaOrClose{
    trLater("expected an operator, a comma or \")\" at the end"),
    trLater("expected an operator, a comma or \")\", but found \"{0}\"")};
constexpr Expected aClose{trLater("expected an operator or \")\" at the end"),
                          trLater("expected an operator or \")\", but found \"{0}\"")};

/// Recursive descent, a function for each level of precedence. The first fault is kept, and skips
/// to the end of the tokens, where every level returns.
class Parser {
public:
    explicit Parser(const std::string& source) : m_tokens(tokenise(source)), m_result{source} {}

    Expression parse() {
        sum();
        if (next().kind == K::Comma)
            fail(tr("a comma belongs in brackets, as in (3, 4); decimals take a point"));
        if (next().kind == K::Close)
            fail(tr("this bracket was never opened"));
        if (next().kind != K::End)
            failExpecting(anOperator);
        return std::move(m_result);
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
        if (!m_result.fault)
            m_result.nodes.push_back({operation, since(start), std::move(text), arity});
    }

    Span since(std::size_t start) const { return {start, m_tokens[m_at - 1].place.end}; }

    void fail(std::string message) { failAt(next().place, std::move(message)); }

    void failAt(Span place, std::string message) {
        if (!m_result.fault)
            m_result.fault = Fault{place, std::move(message)};
        m_result.nodes.clear();
        m_at = m_tokens.size() - 1;
    }

    void failExpecting(const Expected& expected) {
        if (next().kind == K::Stray && next().text == "\"")
            fail(tr("this name needs its closing quote"));
        else if (next().kind == K::Stray && next().text == ".")
            fail(tr("for a dot product write dot(u, v), and for a component u.x or u.y"));
        else if (next().kind == K::End)
            fail(tr(expected.atTheEnd));
        else
            fail(sentence(tr(expected.butFound), next().text));
    }

    /// Parses a part that is one level further in.
    void nested(void (Parser::*part)()) {
        if (m_depth == limits::formulaLevels)
            return fail(sentence(tr("the formula is over the limit of {0} levels"),
                                 groupedText(limits::formulaLevels)));
        ++m_depth;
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
                failExpecting(aClosingBar);
            emit(Operation::Size, start, 1);
        } else if (take(K::Open)) {
            const std::size_t count =
                listUpTo(2, tr("a vector has two components, as in (3, 4); decimals take a point"));
            if (count == 2)
                emit(Operation::Pair, start, 2);
        } else if (next().kind == K::Word && findFunction(text)) {
            call(*findFunction(text));
        } else {
            failExpecting(anOperand);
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
            failExpecting(count < most ? aCommaOrClose : aClose);
        return count;
    }

    void call(const Function& function) {
        const std::size_t start = here();
        const std::string usage = sentence(tr("write it as {0}"), function.usage);
        ++m_at;
        if (!take(K::Open))
            return failAt(since(start), usage);
        const std::size_t count = listUpTo(function.parameters.size(), usage);
        emit(Operation::Call, start, count, std::string(function.name));
        if (count < function.leastArguments)
            failAt(since(start), usage);
    }

    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    std::size_t m_depth = 0;
    bool m_isInBars = false; ///< Then a bar after a value closes; otherwise it opens another.
    Expression m_result;
};

} // namespace

Expression parseExpression(const std::string& source) {
    const auto characters = static_cast<std::size_t>(std::count_if(
        source.begin(), source.end(), [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
    if (characters > limits::formulaCharacters)
        return {source,
                {},
                Fault{{0, source.size()},
                      sentence(tr("the formula is over the limit of {0} characters"),
                               groupedText(limits::formulaCharacters))}};
    return Parser(source).parse();
}

} // namespace chalkline
