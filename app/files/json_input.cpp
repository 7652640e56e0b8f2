#include "app/files/json_input.h"

#include "app/files/text_input.h"
#include "core/numbers/decimal.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/validation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chalkline {

namespace {

constexpr std::size_t unitEscapeLength = 6;

/// The UTF-16 unit that an escape such as \u00E9 at the start of `rest` stands for, or else 0.
QChar escapedUnit(std::string_view rest) {
    return rest.starts_with("\\u") && rest.size() >= unitEscapeLength
               ? QChar(QByteArray(rest.data() + 2, 4).toUShort(nullptr, 16))
               : QChar();
}

/// Returns the offset just past the string that opens at `start`. Half of a surrogate pair is not
/// text and could not be saved again, so it is overwritten with the replacement character.
std::size_t tidyString(char* data, std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"') {
        const QChar unit = escapedUnit(text.substr(at));
        if (unit.isHighSurrogate() &&
            escapedUnit(text.substr(at + unitEscapeLength)).isLowSurrogate())
            at += unitEscapeLength;
        else if (unit.isSurrogate())
            std::copy_n("\\uFFFD", unitEscapeLength, data + at);
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

/// How many bytes at the start of `rest` are a comment, a Markdown fence or an unusual space.
std::size_t fillerLength(std::string_view rest) {
    constexpr char recordSeparator = 0x1E; // Starts each text of a GeoJSON sequence.
    if (rest.starts_with("//") || rest.starts_with("```"))
        return std::min(rest.find('\n'), rest.size());
    if (rest.starts_with("/*"))
        return rest.find("*/", 2) == std::string_view::npos ? 0 : rest.find("*/", 2) + 2;
    if (rest.starts_with("\u00A0"))
        return 2;
    return rest.starts_with(recordSeparator) ? 1 : 0;
}

/// Overwrites with spaces what Qt's parser would refuse, so that offsets stay true, and returns
/// where each top-level value ends.
std::vector<std::size_t> tidyAndSplit(QByteArray& bytes) {
    char* data = bytes.data();
    const std::string_view text = viewOf(bytes);
    std::vector<std::size_t> ends;
    char* lastComma = nullptr;
    int depth = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char c = text[at];
        if (c == ' ' || c == '\n' || c == '\t') {
            ++at;
        } else if (const std::size_t filler = fillerLength(text.substr(at))) {
            std::fill_n(data + at, filler, ' ');
        } else if (c == ':' && text.substr(at).starts_with(": NaN")) {
            std::copy_n(":null", 5, data + at); // How Python writes a missing property.
        } else if (c == ',' && depth == 0 && !ends.empty()) {
            data[at] = ' ';
        } else {
            const bool closes = c == ']' || c == '}';
            if (closes && lastComma)
                *lastComma = ' ';
            lastComma = c == ',' ? data + at : nullptr;
            at = c == '"' ? tidyString(data, text, at) : at + 1;
            if (c == '[' || c == '{')
                ++depth;
            else if (closes && --depth == 0)
                ends.push_back(at);
        }
    }
    const std::size_t last = ends.empty() ? 0 : ends.back();
    if (ends.empty() || text.find_first_not_of(" \n\t", last) != std::string_view::npos)
        ends.push_back(text.size());
    return ends;
}

std::string describe(const QJsonValue& value) {
    constexpr qsizetype longestQuote = 40;
    if (value.isString())
        return sentence("the text \"{0}\"", value.toString().left(longestQuote).toStdString());
    if (value.isDouble())
        return sentence("the number {0}", shortestText(value.toDouble()));
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (value.isArray())
        return sentence("a list of {0}",
                        counted(static_cast<std::size_t>(value.toArray().size()), "item", "items"));
    return value.isObject() ? "an object" : "null";
}

std::string syntaxProblem(const QJsonParseError& error, std::string_view text, std::size_t offset) {
    constexpr std::size_t lookAround = 4;
    if (text.find_first_not_of(" \n\t", offset) == std::string_view::npos && !text.ends_with('}'))
        return "the JSON stops before it is complete";
    const auto nearby = text.substr(offset - std::min(offset, lookAround), 2 * lookAround);
    if (nearby.find("“") != std::string_view::npos || nearby.find('\'') != std::string_view::npos)
        return "JSON needs straight double quotes (\")";
    const bool wantsComma = error.error == QJsonParseError::UnterminatedObject ||
                            error.error == QJsonParseError::UnterminatedArray ||
                            error.error == QJsonParseError::MissingValueSeparator;
    return sentence("this is not valid JSON: {0}", wantsComma
                                                       ? "a comma, quote or bracket is missing"
                                                       : error.errorString().toStdString());
}

} // namespace

std::vector<QJsonValue> parseJson(QByteArray text) {
    const QByteArray original = text;
    std::vector<QJsonValue> values;
    std::size_t start = 0;
    for (const std::size_t end : tidyAndSplit(text)) {
        QJsonParseError error;
        const auto part =
            QByteArray::fromRawData(text.constData() + start, static_cast<qsizetype>(end - start));
        const QJsonDocument document = QJsonDocument::fromJson(part, &error);
        if (error.error != QJsonParseError::NoError) {
            const std::size_t offset = start + static_cast<std::size_t>(error.offset);
            throw ReadFailure{{placeInText(viewOf(original), offset - (offset > start ? 1 : 0)),
                               syntaxProblem(error, viewOf(original), offset)}};
        }
        values.push_back(document.isArray() ? QJsonValue(document.array())
                                            : QJsonValue(document.object()));
        start = end;
    }
    return values;
}

JsonNode JsonNode::operator[](const char* key) const& {
    require(m_value.isObject(), "an object");
    JsonNode field(m_value[QLatin1String(key)], this, key, 0);
    if (field.m_value.isUndefined())
        field.fail("this field is missing");
    return field;
}

std::optional<JsonNode> JsonNode::find(const char* key) const& {
    require(m_value.isObject(), "an object");
    const QJsonValue field = m_value[QLatin1String(key)];
    if (field.isUndefined() || field.isNull())
        return std::nullopt;
    return JsonNode(field, this, key, 0);
}

void JsonNode::forEach(const std::function<void(const JsonNode&)>& visit) const {
    require(m_value.isArray(), "a list");
    const QJsonArray array = m_value.toArray();
    for (qsizetype i = 0; i < array.size(); ++i)
        visit(JsonNode(array.at(i), this, {}, i));
}

double JsonNode::number() const {
    require(m_value.isDouble(), "a number");
    return withoutNegativeZero(m_value.toDouble());
}

bool JsonNode::boolean() const {
    require(m_value.isBool(), "true or false");
    return m_value.toBool();
}

std::string JsonNode::text() const {
    require(m_value.isString(), "text");
    return m_value.toString().toStdString();
}

Vec2 JsonNode::position(Source source) const {
    const QJsonArray array = m_value.toArray();
    require(array.size() == 2 || (array.size() > 2 && source == Source::Foreign),
            "two numbers, [x, y]");
    const auto coordinate = [&](qsizetype i) {
        const JsonNode node(array.at(i), this, {}, i);
        const auto quoted = source == Source::Foreign && node.m_value.isString()
                                ? parseNumber(node.text())
                                : std::nullopt;
        const double value = quoted ? *quoted : node.number();
        if (const auto problem = coordinateProblem(value))
            node.fail(*problem);
        return value;
    };
    return {coordinate(0), coordinate(1)};
}

void JsonNode::fail(const std::string& cause) const {
    throw ReadFailure{{place(), cause}};
}

void JsonNode::require(bool holds, std::string_view expected) const {
    if (!holds)
        fail(sentence("expected {0}, but found {1}", expected, describe(m_value)));
}

std::string JsonNode::place() const {
    if (!m_parent)
        return m_key;
    const std::string outer = m_parent->place();
    if (m_key.empty())
        return sentence("{0}[{1}]", outer, std::to_string(m_index));
    return outer.empty() ? m_key : outer + "." + m_key;
}

} // namespace chalkline
