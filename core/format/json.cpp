#include "core/format/json.h"

#include <algorithm>
#include <cmath>

namespace chalkline::json {

std::optional<double> Value::toNumber() const {
    if (const auto* value = as<double>())
        return *value;
    if (const auto* value = as<std::int64_t>())
        return static_cast<double>(*value);
    return std::nullopt;
}

const Value* Value::find(std::string_view key) const {
    const auto* fields = as<Fields>();
    if (!fields)
        return nullptr;
    const auto found = std::find_if(fields->rbegin(), fields->rend(),
                                    [&](const Field& field) { return field.key == key; });
    return found == fields->rend() ? nullptr : &found->value;
}

bool Value::operator==(const Value& other) const {
    return content == other.content;
}

Value number(double value) {
    return std::isfinite(value) ? Value{value} : Value{};
}

Value whole(std::int64_t value) {
    return {value};
}

Value string(std::string_view text) {
    return {std::string(text)};
}

Value boolean(bool value) {
    return {value};
}

Value pair(Vec2 v) {
    return {Items{number(v.x), number(v.y)}};
}

Object& Object::add(std::string_view key, Value value) {
    m_fields.push_back({std::string(key), std::move(value)});
    return *this;
}

} // namespace chalkline::json
