#pragma once

#include "core/formula/tokens.h"
#include "core/formula/vocabulary.h"

#include <optional>

namespace chalkline {

/// What a word means that is no object's name: a function or a unit in any case, two points as in
/// AB, or several things run together as in "cos60" and "td". None if it means nothing.
///
/// In an equation, x and y may be among those things.
std::optional<std::vector<Token>> wordApart(const Token& word, const Vocabulary& vocabulary,
                                            bool isInEquation);

} // namespace chalkline
