#include "core/format/lenient_stream.h"

#include <algorithm>
#include <charconv>

namespace chalkline::json {

namespace {

constexpr std::size_t unitEscapeLength = 6;

/// How many bytes at the start of `rest` count as one space.
std::size_t spaceLength(std::string_view rest) {
    constexpr char recordSeparator = 0x1E; // Starts each text of a GeoJSON sequence.
    switch (rest.empty() ? '\0' : rest.front()) {
    case ' ':
    case '\n':
    case '\r':
    case '\t':
    case recordSeparator:
        return 1;
    case '`':
        return rest.starts_with("```") ? std::min(rest.find('\n'), rest.size()) : 0;
    default:
        return rest.starts_with("\u00A0") ? 2 : rest.starts_with("\uFEFF") ? 3 : 0;
    }
}

std::string_view afterSpaces(std::string_view rest) {
    while (const std::size_t length = spaceLength(rest))
        rest.remove_prefix(length);
    return rest;
}

enum class Surrogate { None, High, Low };

/// Which half of a pair an escape such as \uD83D at the start of `rest` is.
Surrogate surrogateAt(std::string_view rest) {
    unsigned unit = 0;
    if (rest.starts_with("\\u") && rest.size() >= unitEscapeLength)
        std::from_chars(rest.data() + 2, rest.data() + unitEscapeLength, unit, 16);
    if (unit < 0xD800 || unit > 0xDFFF)
        return Surrogate::None;
    return unit < 0xDC00 ? Surrogate::High : Surrogate::Low;
}

std::string escapedControl(unsigned char c) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    return std::string("\\u00") + hex[c / 16] + hex[c % 16];
}

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

} // namespace

void LenientStream::startToken() {
    if (!m_standIn.empty())
        return;
    const char before = m_at > 0 ? m_text[m_at - 1] : '\0';
    std::string_view rest = afterSpaces(m_text.substr(m_at));
    if ((before == '[' || before == '{') && rest.starts_with(',')) {
        // A trailing comma whose item has been deleted.
        const std::string_view next = afterSpaces(rest.substr(1));
        rest = next.starts_with(']') || next.starts_with('}') ? next : rest;
    }
    m_at = m_tokenStart = m_text.size() - rest.size();

    if (rest.starts_with('"'))
        mendString(rest);
    else if (before == ':' && rest.starts_with("NaN"))
        standIn(3, "null");
    else
        mendNumber(rest);
}

void LenientStream::mendString(std::string_view rest) {
    constexpr std::string_view escapable = "\"\\/bfnrtu";
    std::string token = "\"";
    std::size_t at = 1;
    while (at < rest.size() && rest[at] != '"') {
        const std::string_view here = rest.substr(at);
        const Surrogate half = surrogateAt(here);
        std::size_t length = 1;
        if (half == Surrogate::High &&
            surrogateAt(here.substr(unitEscapeLength)) == Surrogate::Low) {
            length = 2 * unitEscapeLength;
            token += here.substr(0, length);
        } else if (half != Surrogate::None) {
            length = unitEscapeLength;
            token += "\\uFFFD";
        } else if (here[0] == '\\') {
            if (here.size() > 1 && escapable.find(here[1]) != std::string_view::npos) {
                length = 2;
                token += here.substr(0, length);
            }
        } else if (const auto c = static_cast<unsigned char>(here[0]); c < ' ') {
            token += escapedControl(c);
        } else {
            token += here[0];
        }
        at += length;
    }
    if (token != rest.substr(0, at))
        standIn(at, token);
}

void LenientStream::mendNumber(std::string_view rest) {
    std::size_t point = rest.starts_with('-') ? 1 : 0;
    while (isDigitAt(rest, point))
        ++point;
    if (!rest.substr(point).starts_with('.'))
        return;
    const bool hasWhole = point > 0 && isDigitAt(rest, point - 1);
    if (hasWhole != isDigitAt(rest, point + 1))
        standIn(point + 1, std::string(rest.substr(0, point)) + (hasWhole ? ".0" : "0."));
}

void LenientStream::standIn(std::size_t length, std::string_view token) {
    m_at += length;
    m_standIn.assign(token.rbegin(), token.rend());
}

} // namespace chalkline::json
