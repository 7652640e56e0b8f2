#pragma once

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

/// "1 cell" or "1,200 cells".
std::string counted(std::size_t count, std::string_view one, std::string_view many);

} // namespace chalkline
