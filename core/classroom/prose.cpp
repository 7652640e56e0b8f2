#include "core/classroom/prose.h"

#include "core/drawing/tex_math.h"
#include "core/formula/scene_formulas.h"
#include "core/numbers/sentence.h"
#include "core/teaching/quantity_text.h"

#include <cctype>

namespace chalkline {

namespace {

constexpr auto nowhere = std::string_view::npos;

struct ProsePiece {
    std::string_view source;
    std::optional<Math> math; ///< None for words.
};

bool isWordByte(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0;
}

bool startsWithEscape(std::string_view text) {
    return text.starts_with("\\$") || text.starts_with("\\{");
}

/// As in Pandoc, no space follows the first dollar or comes before the second, and no digit follows
/// that. So "$5 and $6" are prices.
std::size_t lengthOfTex(std::string_view text) {
    std::size_t end = text.find('$', 1);
    while (end != nowhere && text[end - 1] == '\\')
        end = text.find('$', end + 1);
    const bool isMath =
        end != nowhere && end > 1 && text[1] != ' ' && text[end - 1] != ' ' &&
        (end + 1 == text.size() || std::isdigit(static_cast<unsigned char>(text[end + 1])) == 0);
    return isMath ? end + 1 : 0;
}

std::vector<ProsePiece> prosePiecesOf(std::string_view text, const Scene& scene,
                                      const Notation& notation) {
    constexpr std::size_t longest = 600;
    const auto valueOf = [&](const std::string& formula) -> std::optional<Math> {
        const TypedEvaluation result =
            evaluateIn(scene, parseIn(scene, formula), standardFunctions());
        return result.fault ? std::nullopt
                            : std::optional(writeValue(result.value, notation).alone());
    };
    std::vector<ProsePiece> pieces;
    std::size_t copied = 0;
    for (std::size_t i = 0, tried = 0; i < text.size() && tried < Prose::mostMaths; ++i) {
        const std::string_view rest = text.substr(i, longest);
        std::size_t size = 0;
        std::optional<Math> math;
        if (rest[0] == '\\') {
            ++i;
        } else if (rest[0] == '`' && rest.find('`', 1) != nowhere) {
            i += rest.find('`', 1);
        } else if (rest[0] == '$' && lengthOfTex(rest) > 0) {
            ++tried;
            size = lengthOfTex(rest);
            math = mathOfTex(rest.substr(1, size - 2), valueOf);
        } else if (rest[0] == '{' && rest.find('}') != nowhere && (i == 0 || text[i - 1] != '_')) {
            ++tried;
            size = rest.find('}') + 1;
            math = valueOf(std::string(rest.substr(1, size - 2)));
        }
        if (!math)
            continue;
        pieces.push_back({text.substr(copied, i - copied)});
        pieces.push_back({rest.substr(0, size), std::move(math)});
        copied = i + size;
        i = copied - 1;
    }
    pieces.push_back({text.substr(copied)});
    return pieces;
}

/// The length of a pair such as (3, 4) or a length such as |u + v| at the start, or else 0.
std::size_t lengthOfUnbreakable(std::string_view text) {
    constexpr std::size_t longest = 24;
    const std::size_t end = text.substr(0, longest).find(text[0] == '(' ? ')' : '|', 1);
    if ((text[0] != '(' && text[0] != '|') || end == nowhere || text[1] == ' ')
        return 0;
    const auto spaces =
        std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(end), ' ');
    return (text[0] == '('
                ? (spaces > 0 && spaces <= 2 &&
                   std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(end), ',') ==
                       spaces) ||
                      (spaces == 0 && text.find('|') < end)
                : spaces <= 2 && text[end - 1] != ' ')
               ? end + 1
               : 0;
}

/// Keeps short mathematics on one line, and the stars of 2*3*4 from being read as emphasis.
void addProseWords(std::string& markdown, std::string_view words, bool isPlain) {
    constexpr std::string_view marks = "\\`*_[]#~<>&";
    for (std::size_t i = 0, unbrokenTo = 0; i < words.size(); ++i) {
        const std::string_view rest = words.substr(i);
        const char byte = rest[0];
        if (i >= unbrokenTo)
            unbrokenTo = i + lengthOfUnbreakable(rest);
        const bool isTimes = byte == '*' && i > 0 && rest.size() > 1 &&
                             (isWordByte(words[i - 1]) || words[i - 1] == ')') &&
                             (isWordByte(rest[1]) || rest[1] == '(');
        if (byte == '\xEE' && rest.size() > 2 &&
            (static_cast<unsigned char>(rest[1]) & 0xFCU) == 0x80U) {
            markdown += "\uFFFD"; // It would be taken for a placeholder.
            i += 2;
        } else if (i < unbrokenTo && (byte == ' ' || (byte == '|' && i + 1 < unbrokenTo))) {
            markdown += byte == ' ' ? "\u00A0" : "|\u2060";
        } else {
            if (isTimes || (isPlain && !startsWithEscape(rest) && marks.find(byte) != nowhere))
                markdown += '\\';
            markdown += isPlain && byte == '\n' ? ' ' : byte;
        }
    }
}

void addToProse(Prose& prose, std::string_view text, const Scene* scene, const Notation& notation,
                bool isPlain) {
    if (!scene)
        return addProseWords(prose.markdown, text, isPlain);
    for (ProsePiece& piece : prosePiecesOf(text, *scene, notation)) {
        if (piece.math && prose.maths.size() < Prose::mostMaths)
            prose.addMath(std::move(*piece.math));
        else
            addProseWords(prose.markdown, piece.source, isPlain);
    }
}

} // namespace

Prose& Prose::add(std::string_view text, const Scene* scene, const Notation& notation) {
    addToProse(*this, text, scene, notation, false);
    return *this;
}

Prose& Prose::addMath(Math math) {
    const std::size_t index = maths.size();
    if (index == mostMaths)
        return addPlain(plainText(math));
    markdown += {'\xEE', static_cast<char>(0x80U | (index >> 6U)),
                 static_cast<char>(0x80U | (index & 0x3FU))};
    maths.push_back(std::move(math));
    return *this;
}

Prose& Prose::addPlain(std::string_view text, const Scene* scene, const Notation& notation) {
    addToProse(*this, text, scene, notation, true);
    return *this;
}

std::string withNothingLive(const std::string& text, const Scene& scene) {
    std::string result;
    for (const ProsePiece& piece : prosePiecesOf(text, scene, {})) {
        for (const char byte : piece.source) {
            if (piece.math && (byte == '$' || byte == '{'))
                result += '\\';
            result += byte;
        }
    }
    return result;
}

std::string liveSentencesOf(std::string_view text, const Scene& scene) {
    std::string all;
    while (!text.empty()) {
        const std::size_t end = std::min({text.find(". "), text.find('\n'), text.size() - 1});
        std::string one;
        bool showsValue = false;
        for (const ProsePiece& piece : prosePiecesOf(text.substr(0, end + 1), scene, {})) {
            showsValue =
                showsValue ||
                (piece.math && (piece.source[0] == '{' || piece.source.find("\\val") != nowhere));
            std::copy_if(piece.source.begin(), piece.source.end(), std::back_inserter(one),
                         [&](char byte) { return piece.math || byte != '*'; });
        }
        if (showsValue)
            all.append(one, 0, one.find_last_not_of(" \n") + 1).append(" ");
        text.remove_prefix(std::min(text.find_first_not_of(' ', end + 1), text.size()));
    }
    return all;
}

std::string flattened(const std::string& text, const Scene& scene, const Notation& notation) {
    std::string result;
    for (const ProsePiece& piece : prosePiecesOf(text, scene, notation)) {
        if (piece.math)
            result += plainText(*piece.math);
        else
            for (std::string_view rest = piece.source; !rest.empty(); rest.remove_prefix(1))
                result.append(startsWithEscape(rest) ? 0 : 1, rest[0]);
    }
    return result;
}

} // namespace chalkline
