#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace chalkline {

/// "line 3, column 9". Both count from 1.
std::string placeAt(std::int64_t line, std::int64_t column);

/// The same for a byte offset into UTF-8 text.
std::string placeInText(std::string_view text, std::size_t offset);

} // namespace chalkline
