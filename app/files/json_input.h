#pragma once

#include "core/geometry/vec2.h"

#include <QJsonValue>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace chalkline {

/// The objects or arrays in a text, one after another. Comments, trailing commas and no-break
/// spaces, which people leave in JSON that they edit, are passed over. Throws ReadFailure.
std::vector<QJsonValue> parseJson(QByteArray text);

/// A JSON value that knows its place. Asking for the wrong type throws a ReadFailure, where Qt
/// would quietly give 0. A node must not outlive the one that it came from.
class JsonNode {
public:
    explicit JsonNode(QJsonValue value, std::string rootName = {})
        : m_value(std::move(value)), m_key(std::move(rootName)) {}

    const QJsonValue& value() const { return m_value; }

    /// A field that must be there.
    JsonNode operator[](const char* key) const&;
    /// None if the field is missing or null.
    std::optional<JsonNode> find(const char* key) const&;

    void forEach(const std::function<void(const JsonNode&)>& visit) const;

    double number() const;
    bool boolean() const;
    std::string text() const;

    /// Other programs may add a height, which is dropped, or put numbers in quotes.
    enum class Source { Chalkline, Foreign };
    /// [x, y], each within the limit on coordinates.
    Vec2 position(Source source = Source::Chalkline) const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    JsonNode(QJsonValue value, const JsonNode* parent, std::string key, qsizetype index)
        : m_value(std::move(value)), m_parent(parent), m_key(std::move(key)), m_index(index) {}

    void require(bool holds, std::string_view expected) const;
    std::string place() const;

    QJsonValue m_value;
    const JsonNode* m_parent = nullptr;
    std::string m_key; ///< Empty for an element of an array.
    qsizetype m_index = 0;
};

} // namespace chalkline
