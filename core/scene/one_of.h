#pragma once

#include <concepts>

namespace chalkline {

/// Lets one case of a visitor serve several alternatives, while an alternative that no case names
/// still fails to compile.
template <class T, class... Alternatives>
concept OneOf = (std::same_as<T, Alternatives> || ...);

} // namespace chalkline
