#include "app/files/tables/pairs.h"

#include "app/files/tables/cell_numbers.h"
#include "app/files/wkt_reader.h"

#include <QRegularExpression>

namespace chalkline {
namespace {

/// Captures a name and two parts. A comma between the parts is tried last, and with a space after
/// it first, since it may be a decimal mark.
const QString pairPattern =
    R"(([^()\[\]{}]{0,80}?)[\s,;:="]*[(\[{]\s*(?|([^()\[\]{};|]+?)\s*[;|]\s*([^()\[\]{};|]+?)|)"
    R"(([^()\[\]{}\s]+?),\s+([^()\[\]{}\s]+?)|([^()\[\]{},]+?)\s*,([^()\[\]{},]+?)|)"
    R"(([^()\[\]{}\s]+)\s+([^()\[\]{}\s]+?))\s*[)\]}])";

NamedPair pairOf(const QRegularExpressionMatch& match) {
    return {match.captured(1).trimmed().toStdString(), match.captured(2).toStdString(),
            match.captured(3).trimmed().toStdString()};
}

bool hasNumber(const NamedPair& pair) {
    return looksNumeric(pair.x) || looksNumeric(pair.y);
}

} // namespace

std::optional<NamedPair> pairIn(std::string_view cell) {
    constexpr std::size_t longest = 200;
    static const QRegularExpression whole('^' + pairPattern + '$');
    if (cell.empty() || cell.size() > longest ||
        std::string_view(")]}").find(cell.back()) == std::string_view::npos || startsWithWkt(cell))
        return std::nullopt;
    const auto match = whole.match(QString::fromUtf8(cell));
    return match.hasMatch() ? std::optional(pairOf(match)) : std::nullopt;
}

bool isPairOfNumbers(std::string_view cell) {
    const auto pair = pairIn(cell);
    return pair && looksMeasured(pair->x) && looksMeasured(pair->y);
}

std::optional<PairList> pairListIn(std::string_view line) {
    static const QRegularExpression enclosure(
        R"(^\s*(?:([^()\[\]{}=:]{1,80}?)\s*[=:]\s*)?(?:polygon\s*)?[(\[{]((?:\s*[(\[{]).*[)\]}])\s*[)\]}]\s*[,;]?\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression next(R"(\G(?:[\s,;"]|[\[{](?=\s*[(\[{])|and\b)*)" +
                                         pairPattern + R"([\s,;."\]}]*)");
    if (line.find_first_of("([{") == std::string_view::npos || startsWithWkt(line))
        return std::nullopt;
    QString text = QString::fromUtf8(line);
    PairList list{.goesOn = text.trimmed().endsWith(',')};
    if (const auto match = enclosure.match(text); match.hasMatch()) {
        list = {.title = match.captured(1).toStdString(), .isEnclosed = true};
        text = match.captured(2);
    }
    qsizetype end = 0;
    for (const auto& match : next.globalMatch(text)) {
        list.pairs.push_back(pairOf(match));
        end = match.capturedEnd();
    }
    if (end < text.size() || list.pairs.empty() || !hasNumber(list.pairs.front()))
        return std::nullopt;
    // In "Roof: (0, 0), (4, 0), (2, 1)", the name is not the first point's.
    if (list.pairs.size() > 2 && list.pairs[1].name.empty() && !list.pairs[0].name.empty())
        list.title = std::exchange(list.pairs[0].name, {});
    return list;
}

std::string withoutMarkup(std::string_view text) {
    static const std::vector<std::pair<QRegularExpression, QString>> rewrites{
        {QRegularExpression(
             R"(\\(left|right|hline|toprule|midrule|bottomrule)(?![a-z])|\\[ ,;]|\\\\[ \t]*$)",
             QRegularExpression::MultilineOption),
         ""},
        {QRegularExpression(R"(\\(begin|end)\{tabular\}.*)"), ""},
        {QRegularExpression(R"(\\[dt]?frac\{([^{}\n]*)\}\{([^{}\n]*)\})"), "\\1/\\2"},
        {QRegularExpression(R"(\\(?:operatorname|text|mathrm|mathbf|vec)\{([^{}\n]*)\})"), "\\1"},
        {QRegularExpression(R"(_\{(\w*)\})"), "_\\1"},
        {QRegularExpression(R"(\^\{?\\circ\}?)"), "°"},
        {QRegularExpression(R"(\\theta)"), "θ"},
        {QRegularExpression(R"(\\pi\b)"), "π"},
        {QRegularExpression(R"(\\([{}]))"), "\\1"},
        {QRegularExpression(R"((?:\\langle|[⟨<])([-−\d.,;/ ]+)(?:\\rangle|[⟩>]))"), "(\\1)"},
        {QRegularExpression(R"((\$|\*\*|`)([^$*`\n|\t]+)(?<![ ,;])\1)"), "\\2"},
        {QRegularExpression("│"), "|"}};
    const auto has = [text](std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    if (text.find_first_of("\\$*`<{") == std::string_view::npos && !has("⟨") && !has("│"))
        return std::string(text);
    QString plain = QString::fromUtf8(text);
    for (const auto& [pattern, replacement] : rewrites)
        plain.replace(pattern, replacement);
    return plain.toStdString();
}

} // namespace chalkline
