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

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return sentence("{0} {1}", groupedText(count), count == 1 ? one : many);
}

} // namespace chalkline
