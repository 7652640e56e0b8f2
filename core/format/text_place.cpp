#include "core/format/text_place.h"

#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <algorithm>

namespace chalkline {

std::string placeAt(std::int64_t line, std::int64_t column) {
    return sentence(tr("line {0}, column {1}"), std::to_string(line), std::to_string(column));
}

std::string placeInText(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    return placeAt(std::count(before.begin(), before.end(), '\n') + 1,
                   std::count_if(line.begin(), line.end(), startsCharacter) + 1);
}

} // namespace chalkline
