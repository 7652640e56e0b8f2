#include "app/files/svg/selector.h"

#include <QRegularExpression>

namespace chalkline::svg {
namespace {

constexpr int idWeight = 1'000'000;
constexpr int classWeight = 1'000;

bool attributeMatches(const QString& value, const QString& relation, const QString& wanted) {
    if (relation == "~=")
        return value.simplified().split(' ').contains(wanted);
    if (relation == "^=" || relation == "$=")
        return relation == "^=" ? value.startsWith(wanted) : value.endsWith(wanted);
    return relation == "*=" ? value.contains(wanted) : relation.isEmpty() || value == wanted;
}

} // namespace

QStringList classesOf(const Element& element) {
    return element.attributes.value("class").simplified().split(' ', Qt::SkipEmptyParts);
}

std::optional<Selector> Selector::parse(const QString& text) {
    constexpr qsizetype longest = 1000;
    static const QRegularExpression part(
        R"(\G(?:\s*([>+~])\s*|(\s+)|\*|[.#]?[-\w]+|\[[^\]]*\]|::?[-\w]+(?:\([^()]*\))?))",
        QRegularExpression::UseUnicodePropertiesOption);
    if (text.isEmpty() || text.size() > longest)
        return std::nullopt;
    Selector selector;
    selector.m_compounds.emplace_back();
    selector.m_key = "*";
    qsizetype end = 0;
    for (const auto& match : part.globalMatch(text)) {
        end = match.capturedEnd();
        if (match.hasCaptured(1) || match.hasCaptured(2)) {
            selector.m_compounds.push_back({match.hasCaptured(1) ? match.captured(1)[0] : ' '});
            selector.m_key = "*";
        } else if (!selector.add(match.captured())) {
            return std::nullopt;
        }
    }
    return end == text.size() ? std::optional(selector) : std::nullopt;
}

bool Selector::add(const QString& part) {
    static const QRegularExpression attribute(
        R"(^\[\s*([-\w]+)\s*(?:([~^$*]?=)\s*['"]?(.*?)['"]?\s*)?\]$)");
    std::vector<Test>& tests = m_compounds.back().tests;
    const QString name = part.mid(1);
    if (part[0] == ':')
        return addPseudoClass(name.section('(', 0, 0), name.section('(', 1).remove(')').trimmed());
    if (part[0] == '[') {
        const auto match = attribute.match(part);
        tests.emplace_back([match](const Element& e) {
            return e.attributes.contains(match.captured(1)) &&
                   attributeMatches(e.attributes.value(match.captured(1)), match.captured(2),
                                    match.captured(3));
        });
        m_specificity += classWeight;
        return match.hasMatch();
    }
    if (part == "*")
        return true;
    if (part[0] == '#')
        tests.emplace_back([name](const Element& e) { return e.attributes.value("id") == name; });
    else if (part[0] == '.')
        tests.emplace_back([name](const Element& e) { return classesOf(e).contains(name); });
    else
        tests.emplace_back([part](const Element& e) { return e.name == part; });
    m_specificity += part[0] == '#' ? idWeight : part[0] == '.' ? classWeight : 1;
    m_key = part;
    return true;
}

bool Selector::addPseudoClass(const QString& name, const QString& argument) {
    static const QStringList passing{"hover",   "focus",  "active",
                                     "visited", "target", "focus-visible"};
    std::vector<Test>& tests = m_compounds.back().tests;
    if (name == "not") {
        const auto inner = parse(argument);
        if (!inner || inner->m_compounds.size() > 1)
            return false;
        m_specificity += inner->m_specificity;
        tests.emplace_back([inner](const Element& e) {
            std::int64_t effort = 1;
            return !inner->matches(e, effort);
        });
        return true;
    }
    m_specificity += classWeight;
    const std::size_t place = name == "first-child" ? 1
                              : name == "nth-child" ? argument.toUInt()
                                                    : 0;
    if (passing.contains(name))
        tests.emplace_back([](const Element&) { return false; });
    else if (name == "root")
        tests.emplace_back([](const Element& e) { return !e.parent; });
    else if (name == "last-child")
        tests.emplace_back(
            [](const Element& e) { return !e.parent || e.parent->children.back() == &e; });
    else if (name == "nth-child" && (argument == "odd" || argument == "even"))
        tests.emplace_back([isOdd = argument == "odd"](const Element& e) {
            return (e.position % 2 == 0) == isOdd;
        });
    else if (place > 0)
        tests.emplace_back([place](const Element& e) { return e.position + 1 == place; });
    else
        return false;
    return true;
}

bool Selector::matches(const Element& element, std::int64_t& effort) const {
    return matchesUpTo(m_compounds.size() - 1, element, effort);
}

bool Selector::matchesUpTo(std::size_t index, const Element& element, std::int64_t& effort) const {
    const auto& [combinator, tests] = m_compounds[index];
    if (effort-- <= 0 ||
        !std::all_of(tests.begin(), tests.end(), [&](const Test& test) { return test(element); }))
        return false;
    if (index == 0)
        return true;
    const auto next = [isSibling = combinator == '+' || combinator == '~'](const Element& from) {
        return !isSibling          ? from.parent
               : from.position > 0 ? from.parent->children[from.position - 1]
                                   : nullptr;
    };
    for (const Element* other = next(element); other && effort > 0; other = next(*other)) {
        if (matchesUpTo(index - 1, *other, effort))
            return true;
        if (combinator == '>' || combinator == '+')
            break;
    }
    return false;
}

} // namespace chalkline::svg
