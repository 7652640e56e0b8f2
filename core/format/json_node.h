#pragma once

#include "core/format/json.h"

#include "core/numbers/sentence.h"
#include "core/text/words.h"
#include <functional>
#include <optional>

namespace chalkline {

/// A JSON value that knows its place, such as "objects[3].at".
///
/// Asking for the wrong type gives an empty value and records an error with the root. Only the
/// first error is kept, so a reader carries on as if all were well, and asks once at the end.
/// A node must not outlive its value, or the node that it came from.
class JsonNode {
public:
    /// A root, which records its first error in `error`.
    JsonNode(const json::Value& value, std::optional<Error>& error, std::string_view name = {})
        : m_value(&value), m_error(&error), m_key(name) {}

    const json::Value& value() const { return *m_value; }

    /// A field that must be there. `key` must outlive the node.
    JsonNode operator[](std::string_view key) const;
    /// None if the field is missing or null.
    std::optional<JsonNode> find(std::string_view key) const;

    /// Visits the items of a list, up to the first error.
    void forEach(const std::function<void(const JsonNode&)>& visit) const;

    double number() const;
    bool boolean() const;
    std::string text() const;

    /// Other programs may add a height, which is dropped, or put numbers in quotes.
    enum class Source { Chalkline, Foreign };
    /// [x, y], each within the limit on coordinates.
    Vec2 position(Source source = Source::Chalkline) const;

    void fail(std::string cause) const;
    /// Whether any node under the same root has.
    bool hasFailed() const { return m_error->has_value(); }

private:
    JsonNode child(const json::Value& value, std::string_view key, std::size_t index) const;

    /// The content if it is a T. Else it fails with `complaint`, whose slot is for what was found.
    template <class T>
    const T* expect(const char* complaint) const;
    void failWithValue(const char* complaint) const;
    std::string place() const;

    const json::Value* m_value;
    std::optional<Error>* m_error;
    const JsonNode* m_parent = nullptr;
    std::string_view m_key; ///< Empty for an item of a list.
    std::size_t m_index = 0;
};

/// What `read` makes of a root node, or else the first error that it met.
template <class Read>
auto readJson(const json::Value& root, Read&& read)
    -> Result<std::invoke_result_t<Read, const JsonNode&>> {
    std::optional<Error> error;
    auto made = read(JsonNode(root, error));
    if (error)
        return *error;
    return made;
}

/// The index of the item whose word the node holds.
template <class Items, class WordOf = std::identity>
std::size_t indexOfWord(const JsonNode& node, const Items& items, WordOf wordOf = {}) {
    std::string known;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (std::invoke(wordOf, items[i]) == node.text())
            return i;
        known.append(i == 0 ? "" : ", ").append(std::invoke(wordOf, items[i]));
    }
    node.fail(sentence(tr("\"{0}\" is unknown; this version knows {1}"), node.text(), known));
    return 0;
}

} // namespace chalkline
