#pragma once

#include <string>
#include <string_view>

namespace chalkline::json {

/// Feeds a text to RapidJSON's reader, which takes comments and trailing commas by itself. This
/// adds the other slips that files in use have:
///
/// - between tokens, Markdown fences, no-break spaces, byte-order marks and record separators;
/// - in a string, a bare tab or line end, a needless backslash, or half of a surrogate pair;
/// - the numbers .5 and 5., and NaN for a field's value, which is how Python writes a missing one.
class LenientStream {
public:
    using Ch = char;

    explicit LenientStream(std::string_view text) : m_text(text) {}

    /// Passes over white space, and prepares the token that follows it.
    void startToken();

    bool isAtEnd() const { return m_standIn.empty() && m_at == m_text.size(); }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names.
    char Peek() const {
        if (!m_standIn.empty())
            return m_standIn.back();
        return m_at < m_text.size() ? m_text[m_at] : '\0';
    }

    char Take() {
        const char next = Peek();
        if (!m_standIn.empty())
            m_standIn.pop_back();
        else if (m_at < m_text.size())
            ++m_at;
        return next;
    }

    std::size_t Tell() const { return m_standIn.empty() ? m_at : m_tokenStart; }

    // Only for parsing in place, but the reader names them in any case.
    static char* PutBegin() { return nullptr; }
    static void Put(char /*unused*/) {}
    static std::size_t PutEnd(char* /*unused*/) { return 0; }
    // NOLINTEND(readability-identifier-naming)

private:
    void mendString(std::string_view rest);
    void mendNumber(std::string_view rest);
    void standIn(std::size_t length, std::string_view token);

    std::string_view m_text;
    std::size_t m_at = 0;
    std::size_t m_tokenStart = 0;
    std::string m_standIn; ///< What is left of a mended token, backwards.
};

/// The reader calls this before each token, in place of its own function of the same name.
inline void SkipWhitespace(LenientStream& stream) { // NOLINT(readability-identifier-naming)
    stream.startToken();
}

} // namespace chalkline::json
