#include "core/format/json_node.h"

#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/validation.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

std::string_view startOfQuote(std::string_view text) {
    constexpr std::size_t longestQuote = 40;
    std::size_t characters = 0;
    for (std::size_t i = 0; i < text.size(); ++i)
        if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80U && ++characters > longestQuote)
            return text.substr(0, i);
    return text;
}

std::string describeValue(const json::Value& value) {
    if (const auto number = value.toNumber())
        return sentence(tr("the number {0}"), shortestText(*number));
    if (const auto* text = value.as<std::string>())
        return sentence(tr("the text \"{0}\""), startOfQuote(*text));
    if (const auto* items = value.as<json::Items>())
        return sentence(trCount("a list of {0} item", "a list of {0} items", items->size()),
                        groupedText(items->size()));
    return value.as<json::Fields>() ? tr("an object") : json::write(value);
}

} // namespace

template <class T>
const T* JsonNode::expect(const char* complaint) const {
    const T* content = m_value->as<T>();
    if (!content)
        failWithValue(complaint);
    return content;
}

JsonNode JsonNode::operator[](std::string_view key) const {
    static const json::Value nothing;
    if (auto field = find(key))
        return *field;
    const JsonNode empty = child(nothing, key, 0);
    if (!m_value->find(key))
        empty.fail(tr("this field is missing"));
    return empty;
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    expect<json::Fields>(trLater("expected an object, but found {0}"));
    const json::Value* field = m_value->find(key);
    if (!field || field->isNull())
        return std::nullopt;
    return child(*field, key, 0);
}

void JsonNode::forEach(const std::function<void(const JsonNode&)>& visit) const {
    const auto* items = expect<json::Items>(trLater("expected a list, but found {0}"));
    for (std::size_t i = 0; items && i < items->size() && !hasFailed(); ++i)
        visit(child((*items)[i], {}, i));
}

double JsonNode::number() const {
    const auto number = m_value->toNumber();
    if (!number)
        failWithValue(trLater("expected a number, but found {0}"));
    return number.value_or(0);
}

bool JsonNode::boolean() const {
    const auto* truth = expect<bool>(trLater("expected true or false, but found {0}"));
    return truth && *truth;
}

std::string JsonNode::text() const {
    const auto* text = expect<std::string>(trLater("expected text, but found {0}"));
    return text ? *text : std::string();
}

Vec2 JsonNode::position(Source source) const {
    const bool isForeign = source == Source::Foreign;
    const auto* items = m_value->as<json::Items>();
    if (!items || items->size() < 2 || (items->size() > 2 && !isForeign)) {
        failWithValue(trLater("expected two numbers, [x, y], but found {0}"));
        return {};
    }
    const auto coordinate = [&](std::size_t i) {
        const JsonNode node = child((*items)[i], {}, i);
        const auto* text = node.value().as<std::string>();
        const auto quoted = isForeign && text ? parseNumber(*text) : std::nullopt;
        const double value = quoted ? *quoted : node.number();
        if (auto problem = coordinateProblem(value))
            node.fail(std::move(*problem));
        return value;
    };
    return {coordinate(0), coordinate(1)};
}

void JsonNode::fail(std::string cause) const {
    if (!hasFailed())
        *m_error = Error{place(), std::move(cause)};
}

JsonNode JsonNode::child(const json::Value& value, std::string_view key, std::size_t index) const {
    JsonNode node(value, *m_error, key);
    node.m_parent = this;
    node.m_index = index;
    return node;
}

void JsonNode::failWithValue(const char* complaint) const {
    fail(sentence(tr(complaint), describeValue(*m_value)));
}

std::string JsonNode::place() const {
    const std::string outer = m_parent ? m_parent->place() : std::string();
    if (m_parent && m_key.empty())
        return outer + '[' + std::to_string(m_index) + ']';
    return (outer.empty() ? outer : outer + '.') + std::string(m_key);
}

} // namespace chalkline
