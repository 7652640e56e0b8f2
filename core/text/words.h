#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// Every word that a user reads is looked up here, as one whole template with slots {0} to {9}.
namespace chalkline {

/// The text in the user's language. Give it a literal, or one that `trLater` has marked.
const char* tr(const char* english);

/// Marks a literal in a constant table, for `tr` to look up when it is used.
constexpr const char* trLater(const char* english) {
    return english;
}

/// The same as `tr`, for marked text that has been kept in a string or a view.
std::string translated(std::string_view english);

/// For English that has several meanings, such as "right". The translator sees `meaning`.
const char* trAs(const char* meaning, const char* english);

/// The form of a template that suits a count, such as "{0} cell" or "{0} cells".
const char* trCount(const char* one, const char* many, std::size_t count);

} // namespace chalkline
