#pragma once

#include "core/geometry/vec2.h"
#include "core/numbers/result.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// JSON as plain values. RapidJSON turns them into text and back, and no header shows it.
namespace chalkline::json {

/// How the items of a list or an object are written.
enum class Layout : std::uint8_t {
    Inline, ///< [1, 2]
    Lines,  ///< Each on a line of its own.
    Tight   ///< [1,2], and likewise everything inside them.
};

struct Value;
struct Field;
using Items = std::vector<Value>;
using Fields = std::vector<Field>; ///< In the order in which they were read or added.

/// Null by default.
struct Value {
    /// Whole numbers are apart, since a double would spoil an id of more than 15 digits.
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Items, Fields> content;
    Layout layout = Layout::Inline;

    /// The content if it is a T, else null.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&content);
    }

    bool isNull() const { return as<std::monostate>() != nullptr; }
    std::optional<double> toNumber() const;

    /// The last field with this key. Null if there is none, or this is no object.
    const Value* find(std::string_view key) const;

    bool operator==(const Value& other) const;
};

struct Field {
    std::string key;
    Value value;

    bool operator==(const Field&) const = default;
};

/// Null if it is not finite, as JSON has no such numbers.
Value number(double value);
Value whole(std::int64_t value);
Value string(std::string_view text);
Value boolean(bool value);
Value pair(Vec2 v);

template <class Range, class Convert>
Value list(const Range& range, Convert&& convert, Layout layout = Layout::Inline) {
    Items items;
    for (const auto& item : range)
        items.push_back(convert(item));
    return {std::move(items), layout};
}

/// Builds an object, field by field.
class Object {
public:
    explicit Object(Layout layout = Layout::Inline) : m_layout(layout) {}

    Object& add(std::string_view key, Value value);

    operator Value() const& { return {m_fields, m_layout}; }
    operator Value() && { return {std::move(m_fields), m_layout}; }

private:
    Fields m_fields;
    Layout m_layout;
};

/// `depth` is how many levels of indentation the text's first line already has.
std::string write(const Value& value, std::size_t depth = 0);

/// The values in a UTF-8 text, one after another; there is at least one. It may have comments,
/// trailing commas and the slips that lenient_stream.h lists. An error gives a line and a column.
Result<Items> parse(std::string_view text);

} // namespace chalkline::json
