#pragma once

#include "core/geometry/vec2.h"

#include <optional>
#include <string>
#include <string_view>

/// Builds JSON text piece by piece. QJsonDocument cannot serve here: it sorts fields, and either
/// puts every number on a line of its own or the whole file on one.
namespace chalkline::json {

/// Text that is already valid JSON.
struct Value {
    std::string text = "null";
};

Value number(double value);
Value string(std::string_view text);
Value boolean(bool value);
Value pair(Vec2 v);

/// Where the items of a list or object go: on one line, or each on its own at this depth.
struct Spacing {
    std::optional<std::size_t> depth;

    std::string beforeItem(bool isFirst) const;
    std::string beforeClose() const;
};

template <class Range, class Convert>
Value list(const Range& items, Convert&& convert, Spacing spacing = {}) {
    std::string text = "[";
    for (const auto& item : items) {
        text += spacing.beforeItem(text.size() == 1);
        text += convert(item).text;
    }
    text += text.size() == 1 ? "]" : spacing.beforeClose() + "]";
    return {std::move(text)};
}

/// Keeps its fields in the order in which they are added.
class Object {
public:
    explicit Object(Spacing spacing = {}) : m_spacing(spacing) {}

    Object& add(std::string_view key, const Value& value);

    /// Adds the fields of another JSON object, given as text. Empty text has none.
    Object& addFieldsOf(const std::string& object);

    operator Value() const { return {"{" + m_fields + m_spacing.beforeClose() + "}"}; }

private:
    Spacing m_spacing;
    std::string m_fields;
};

} // namespace chalkline::json
