#pragma once

#include "core/numbers/number_text.h"
#include "core/text/words.h"

#include <initializer_list>
#include <string>
#include <string_view>

namespace chalkline {

/// Fills the slots {0} to {9} of a whole-sentence template. It makes one pass, so a "{1}" in a
/// user's name stays as it is.
std::string fillSlots(std::string_view pattern, std::initializer_list<std::string_view> parts);

template <class... Parts>
std::string sentence(std::string_view pattern, const Parts&... parts) {
    return fillSlots(pattern, {std::string_view(parts)...});
}

/// Looks up the template that suits a count. The count fills {0}, and the parts fill {1} onwards.
template <class... Parts>
std::string trCounted(const char* one, const char* many, std::size_t count, const Parts&... parts) {
    return sentence(trCount(one, many, count), groupedText(count), parts...);
}

/// With a capital first, if that is a letter of the Latin-1 or the Cyrillic alphabet. Greek letters
/// are left, since they are symbols.
std::string capitalised(std::string text);

/// In English only: "1 cell" or "1,200 cells".
std::string counted(std::size_t count, std::string_view one, std::string_view many);

} // namespace chalkline
