#include "app/files/geogebra/expressions.h"

#include "app/files/geogebra/commands.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"

#include <QRegularExpression>

#include <map>

namespace chalkline::geogebra {
namespace {

struct Untranslatable {};

Term must(std::optional<Term> term) {
    if (!term)
        throw Untranslatable{};
    return std::move(*term);
}

bool hasTwoParts(const Term& term) {
    return term.sort == Sort::Point || term.sort == Sort::Vector;
}

Term asNumber(const Term& term) {
    return must(converted(term, Sort::Number));
}

/// A sum or a multiple is a point if any of its terms is.
Term planar(const std::string& pattern, const std::vector<Term>& operands) {
    const bool isPoint =
        operands.front().sort == Sort::Point || operands.back().sort == Sort::Point;
    Term term = combine(isPoint ? Sort::Point : Sort::Vector, {pattern}, operands);
    term.isSum = isPoint;
    return term;
}

Term asText(const Term& term) {
    if (term.sort == Sort::Text)
        return term;
    const bool isMeasured = term.sort == Sort::Segment || term.sort == Sort::Polygon;
    return {Sort::Text, {"{" + (isMeasured ? asNumber(term) : term).ways[0] + "}"}};
}

Term sumOf(const Term& a, const std::string& sign, const Term& b) {
    const std::string pattern = "({0} " + sign + " {1})";
    if (a.sort == Sort::Text || b.sort == Sort::Text)
        return combine(Sort::Text, {"{0}{1}"}, {asText(a), asText(b)});
    if (hasTwoParts(a) && hasTwoParts(b))
        return planar(pattern, {a, b});
    const Sort sort = a.sort == Sort::Angle || b.sort == Sort::Angle ? Sort::Angle : Sort::Number;
    return combine(sort, {pattern}, {must(converted(a, sort)), must(converted(b, sort))});
}

Term productOf(const Term& a, const std::string& sign, const Term& b) {
    const std::string pattern = "({0} " + sign + " {1})";
    if (a.sort == Sort::Text || b.sort == Sort::Text)
        return sumOf(a, "+", b);
    if (hasTwoParts(a) && hasTwoParts(b) && sign != "/")
        return combine(Sort::Number, {sign == "*" ? "dot({0}, {1})" : "cross({0}, {1})"}, {a, b});
    if (hasTwoParts(a))
        return planar(pattern, {a, asNumber(b)});
    if (hasTwoParts(b))
        return planar(pattern, {asNumber(a), b});
    // Formulas read an angle times or over π in a way of their own.
    if ((a.sort == Sort::Angle ? b : a).ways[0].find("pi") != std::string::npos)
        return combine(Sort::Number, {pattern}, {asNumber(a), asNumber(b)});
    if (a.sort == Sort::Angle && b.sort != Sort::Angle)
        return combine(Sort::Angle, {pattern}, {a, asNumber(b)});
    if (b.sort == Sort::Angle && a.sort != Sort::Angle && sign == "*")
        return combine(Sort::Angle, {pattern}, {asNumber(a), b});
    return combine(Sort::Number, {pattern}, {asNumber(a), asNumber(b)});
}

Term powerOf(const Term& base, const Term& exponent) {
    if (hasTwoParts(base) && exponent.ways[0] == "2")
        return productOf(base, "*", base);
    return combine(Sort::Number, {"({0})^({1})"}, {asNumber(base), asNumber(exponent)});
}

/// By recursive descent, from the loosest operator to the tightest.
class Translator {
public:
    Translator(const QString& expression, const Labels& labels) : m_labels(labels) {
        static const QRegularExpression token(
            R"("[^"]*"|(?:\d+\.?\d*|\.\d+)(?:E-?\d+)?|[\pL$][\pL0-9']*(?:_(?:\{[^{}]*\}|\w)[\pL0-9']*)*|[<>=!]=|&&|\|\||\S)");
        for (const auto& match : token.globalMatch(expression))
            m_tokens.append(match.captured());
    }

    Term whole() {
        Term term = logic();
        if (!peek().isEmpty())
            throw Untranslatable{};
        return term;
    }

private:
    QString peek() const { return m_tokens.value(m_next); }

    bool take(const QString& token) {
        const bool isThere = peek() == token;
        m_next += isThere ? 1 : 0;
        return isThere;
    }

    /// Takes the next token if it is one of these, and gives its spelling in formulas.
    std::optional<std::string> takeOneOf(const std::map<QString, std::string>& signs) {
        const auto sign = signs.find(peek());
        if (sign == signs.end())
            return std::nullopt;
        ++m_next;
        return sign->second;
    }

    Term logic(bool isOr = true) {
        static const std::map<QString, std::string> ors{{"∨", "or"}, {"||", "or"}};
        static const std::map<QString, std::string> ands{{"∧", "and"}, {"&&", "and"}};
        const auto operand = [&] { return isOr ? logic(false) : comparison(); };
        Term left = operand();
        while (const auto sign = takeOneOf(isOr ? ors : ands))
            left = combine(
                Sort::Truth, {"({0} " + *sign + " {1})"},
                {must(converted(left, Sort::Truth)), must(converted(operand(), Sort::Truth))});
        return left;
    }

    Term comparison() {
        static const std::map<QString, std::string> signs{
            {"=", "="}, {"==", "="}, {"≟", "="},   {"≠", "!="}, {"!=", "!="}, {"<", "<"},
            {">", ">"}, {"≤", "<="}, {"<=", "<="}, {"≥", ">="}, {">=", ">="}};
        Term left = sum();
        const bool isEquation = peek() == "=";
        const auto sign = takeOneOf(signs);
        if (!sign)
            return left;
        const Term right = sum();
        const bool areAlike =
            left.sort == right.sort && (hasTwoParts(left) || left.sort == Sort::Angle);
        const std::string pattern = "{0} " + *sign + " {1}";
        return combine(isEquation ? Sort::Equation : Sort::Truth,
                       {isEquation ? pattern : "(" + pattern + ")"},
                       {areAlike ? left : asNumber(left), areAlike ? right : asNumber(right)});
    }

    Term sum() {
        static const std::map<QString, std::string> signs{{"+", "+"}, {"-", "-"}, {"−", "-"}};
        Term left = product();
        while (const auto sign = takeOneOf(signs))
            left = sumOf(left, *sign, product());
        return left;
    }

    bool startsFactor() const {
        const QChar first = peek().isEmpty() ? QChar() : peek().front();
        return first.isLetter() || first.isDigit() || first == u'(' || first == u'"';
    }

    Term product() {
        static const std::map<QString, std::string> signs{
            {"*", "*"}, {"·", "*"}, {"/", "/"}, {"⊗", "×"}};
        for (Term left = signedPower();;) {
            const auto sign = takeOneOf(signs);
            if (!sign && !startsFactor())
                return left;
            left = productOf(left, sign.value_or("*"), signedPower());
        }
    }

    Term signedPower() {
        constexpr int deepest = 60;
        if (++m_depth > deepest)
            throw Untranslatable{};
        Term term;
        if (take("-") || take("−")) {
            term = signedPower();
            term = hasTwoParts(term)          ? planar("(-{0})", {term})
                   : term.sort == Sort::Angle ? combine(Sort::Angle, {"(-{0})"}, {term})
                                              : combine(Sort::Number, {"(-{0})"}, {asNumber(term)});
        } else if (take("¬") || take("!")) {
            term =
                combine(Sort::Truth, {"(not {0})"}, {must(converted(signedPower(), Sort::Truth))});
        } else {
            term = suffixed(primary());
        }
        --m_depth;
        return term;
    }

    Term suffixed(Term term) {
        static const std::map<QString, std::string> exponents{{"²", "2"}, {"³", "3"}};
        for (;;) {
            if (take("°"))
                term = combine(Sort::Angle, {"(({0})°)"}, {asNumber(term)});
            else if (take("rad"))
                term = must(converted(term, Sort::Angle));
            else if (const auto exponent = takeOneOf(exponents))
                term = powerOf(term, {Sort::Number, {*exponent}});
            else
                return take("^") ? powerOf(term, signedPower()) : term;
        }
    }

    Term primary() {
        const QString token = peek();
        ++m_next;
        if (token == "(")
            return bracketed();
        if (token.size() > 1 && token.front() == u'"')
            return {Sort::Text, {token.mid(1, token.size() - 2).toStdString()}};
        if (const auto number = parseNumber(token.toStdString());
            number && !token.front().isLetter())
            return {Sort::Number, {shortestText(*number)}};
        auto labelled = m_labels(token);
        if (peek() == "[" || (peek() == "(" && (!labelled || isKnownCommand(token))))
            return call(token);
        static const std::map<QString, Term> constants{
            {"π", {Sort::Number, {"pi"}}},
            {"pi", {Sort::Number, {"pi"}}},
            {"x", {Sort::Number, {"x"}}},
            {"y", {Sort::Number, {"y"}}},
            {"true", {Sort::Truth, {"(0 = 0)"}}},
            {"false", {Sort::Truth, {"(0 = 1)"}}},
            {"xAxis", {Sort::Line, {"line(point(0, 0), point(1, 0))"}}},
            {"yAxis", {Sort::Line, {"line(point(0, 0), point(0, 1))"}}}};
        return !labelled && constants.contains(token) ? constants.at(token)
                                                      : must(std::move(labelled));
    }

    Term bracketed() {
        Term term = logic();
        if (take(",")) {
            term = {Sort::Point,
                    combine(Sort::Point, {"({0}, {1})"}, {asNumber(term), asNumber(logic())}).ways,
                    true};
        } else if (take(";")) {
            term = {Sort::Point,
                    combine(Sort::Point, {"({0} @ {1})"},
                            {asNumber(term), must(converted(logic(), Sort::Angle))})
                        .ways,
                    true};
        }
        if (!take(")"))
            throw Untranslatable{};
        return term;
    }

    Term call(const QString& name) {
        const QString close = m_tokens.value(m_next++) == "[" ? "]" : ")";
        std::vector<Term> inputs{logic()};
        while (take(","))
            inputs.push_back(logic());
        if (!take(close))
            throw Untranslatable{};
        if (name == "LaTeX" || name == "FormulaText" || name == "Text")
            return asText(inputs.front());
        return must(translateCall(name, inputs));
    }

    const Labels& m_labels;
    QStringList m_tokens;
    qsizetype m_next = 0;
    int m_depth = 0;
};

} // namespace

std::optional<Term> translateExpression(const QString& expression, const Labels& labels) {
    if (auto labelled = labels(expression))
        return labelled;
    if (expression.size() > static_cast<qsizetype>(limits::formulaCharacters))
        return std::nullopt;
    try {
        return Translator(expression, labels).whole();
    } catch (const Untranslatable&) {
        return std::nullopt;
    }
}

} // namespace chalkline::geogebra
