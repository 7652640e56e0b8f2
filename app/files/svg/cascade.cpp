#include "app/files/svg/cascade.h"

#include "app/files/text_input.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace chalkline::svg {
namespace {

/// The first of `wanted` from there on that is not in quotes or brackets, or else the end.
qsizetype findOutside(const QString& text, qsizetype from, QStringView wanted) {
    int depth = 0;
    for (qsizetype at = from; at < text.size(); ++at) {
        const QChar c = text[at];
        if (depth == 0 && wanted.contains(c))
            return at;
        if (c == '"' || c == '\'')
            at = std::max(at, text.indexOf(c, at + 1));
        else if (QStringView(u"([{").contains(c))
            ++depth;
        else if (QStringView(u")]}").contains(c))
            depth = std::max(depth - 1, 0);
    }
    return text.size();
}

QStringList splitOutside(const QString& text, QStringView separator) {
    QStringList parts;
    for (qsizetype at = 0, end = 0; at < text.size(); at = end + 1) {
        end = findOutside(text, at, separator);
        parts.append(text.mid(at, end - at).trimmed());
    }
    return parts;
}

QString withoutComments(QString text) {
    static const QRegularExpression comment(R"(/\*.*?(\*/|$)|<!--|-->)",
                                            QRegularExpression::DotMatchesEverythingOption);
    return text.remove(comment);
}

bool isInherited(const QString& name) {
    static const QStringList names{"fill",         "fill-rule",      "fill-opacity", "stroke",
                                   "stroke-width", "stroke-opacity", "color",        "visibility",
                                   "marker",       "marker-start",   "marker-mid",   "marker-end"};
    return names.contains(name) || name.startsWith("--");
}

QString withVariablesFilledIn(QString value, const Properties& properties) {
    constexpr int mostVariables = 20;
    static const QRegularExpression variable(
        R"(var\(\s*(--[-\w]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\))");
    for (int i = 0; i < mostVariables; ++i) {
        const auto match = variable.match(value);
        if (!match.hasMatch())
            break;
        value.replace(match.capturedStart(), match.capturedLength(),
                      properties.value(match.captured(1), match.captured(2).trimmed()));
    }
    return value;
}

} // namespace

Cascade::Cascade(const QString& styleSheet, ImportBuilder& builder) : m_builder(builder) {
    addRules(withoutComments(styleSheet), 0);
}

std::vector<Cascade::Declaration> Cascade::declarationsIn(const QString& block) {
    static const QRegularExpression important(R"(\s*!\s*important$)",
                                              QRegularExpression::CaseInsensitiveOption);
    std::vector<Declaration> declarations;
    for (const QString& part : splitOutside(block, u";")) {
        const QString name = part.section(':', 0, 0).trimmed();
        QString value = part.section(':', 1).trimmed();
        const bool isImportant = value.contains(important);
        if (!value.isEmpty())
            declarations.push_back({name.startsWith("--") ? name : name.toLower(),
                                    value.remove(important), isImportant});
    }
    return declarations;
}

void Cascade::addRules(const QString& text, int depth) {
    static const QRegularExpression forScreens(R"(^@media\s+(only\s+)?(screen|all)$)");
    static const QRegularExpression harmless(
        R"(^@(font-face|charset|namespace|page|media\s+print$|media.*:\s*dark\s*\)$))");
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype open = findOutside(text, at, u"{;");
        const bool hasBlock = open < text.size() && text[open] == '{';
        const qsizetype close = hasBlock ? findOutside(text, open + 1, u"}") : open;
        const QString prelude = text.mid(at, open - at).simplified();
        const QString block = hasBlock ? text.mid(open + 1, close - open - 1) : QString();
        at = close + 1;
        if (prelude.contains(forScreens) && depth == 0) {
            addRules(block, depth + 1);
        } else if (prelude.startsWith('@') || block.contains('{')) {
            m_builder.skip(tr("style rule that is not understood"),
                           prelude.contains(harmless) ? 0 : 1);
        } else if (hasBlock) {
            const auto declarations =
                std::make_shared<std::vector<Declaration>>(declarationsIn(block));
            for (const QString& each : splitOutside(prelude, u",")) {
                const auto selector = Selector::parse(each);
                m_builder.skip(tr("style rule that is not understood"), selector ? 0 : 1);
                if (selector) {
                    m_rulesByKey.insert(selector->key(), m_rules.size());
                    m_rules.push_back({*selector, declarations});
                }
            }
        }
    }
}

Properties Cascade::declaredFor(const Element& element) {
    QStringList keys{"*", element.name, '#' + element.attributes.value("id")};
    for (const QString& name : classesOf(element))
        keys.append('.' + name);
    std::vector<std::pair<int, std::size_t>> matching; // The weakest first.
    for (const QString& key : keys)
        for (const std::size_t index : m_rulesByKey.values(key))
            if (m_rules[index].selector.matches(element, m_effort))
                matching.emplace_back(m_rules[index].selector.specificity(), index);
    std::sort(matching.begin(), matching.end());

    const std::vector<Declaration> own =
        declarationsIn(withoutComments(element.attributes.value("style")));
    Properties declared = element.attributes;
    for (const bool isImportant : {false, true}) {
        const auto apply = [&](const std::vector<Declaration>& declarations) {
            m_effort -= std::ssize(declarations);
            for (const Declaration& declaration : declarations)
                if (declaration.isImportant == isImportant)
                    declared.insert(declaration.name, declaration.value);
        };
        for (const auto& [specificity, index] : matching)
            apply(*m_rules[index].declarations);
        apply(own);
    }
    return declared;
}

Properties Cascade::propertiesOf(const Element& element, const Properties& outer) {
    Properties properties = declaredFor(element);
    if ((m_effort -= outer.size()) <= 0)
        throw ReadFailure{{{}, tr("its style sheet takes too long to work out")}};
    properties.removeIf(
        [](const auto& entry) { return entry.value() == "inherit" || entry.value() == "unset"; });
    for (auto entry = outer.begin(); entry != outer.end(); ++entry)
        if (isInherited(entry.key()) && !properties.contains(entry.key()))
            properties.insert(entry.key(), entry.value());
    for (const QString& name : properties.keys()) {
        if (name.startsWith("--") || !properties[name].contains("var("))
            continue;
        const QString value = withVariablesFilledIn(properties[name], properties);
        properties[name] = value.isEmpty() && isInherited(name) ? outer.value(name) : value;
    }
    return properties;
}

} // namespace chalkline::svg
