#include "core/numbers/sentence.h"

#include "core/numbers/number_text.h"

namespace chalkline {

std::string fillSlots(std::string_view pattern, std::initializer_list<std::string_view> parts) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool isSlot = pattern[i] == '{' && i + 2 < pattern.size() && pattern[i + 2] == '}';
        const auto slot = isSlot ? static_cast<std::size_t>(pattern[i + 1] - '0') : parts.size();
        if (slot < parts.size()) {
            text += parts.begin()[slot];
            i += 2;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

std::string capitalised(std::string text) {
    constexpr char32_t toCapital = 0x20;
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    if (text.size() < 2 || (text[0] & 0xE0) != 0xC0) // The other letters take two bytes.
        return text;
    const auto letter = static_cast<char32_t>((text[0] & 0x1F) << 6 | (text[1] & 0x3F));
    if ((letter >= U'à' && letter <= U'þ' && letter != U'÷') ||
        (letter >= U'а' && letter <= U'я')) {
        text[0] = static_cast<char>(0xC0 | (letter - toCapital) >> 6);
        text[1] = static_cast<char>(0x80 | ((letter - toCapital) & 0x3F));
    }
    return text;
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return sentence("{0} {1}", groupedText(count), count == 1 ? one : many);
}

} // namespace chalkline
