#pragma once

#include "core/formula/function_table.h"

#include <functional>
#include <string>

namespace chalkline {

using NameTest = std::function<bool(const std::string& name)>;

/// What decides the meaning of words.
struct Vocabulary {
    FunctionTable functions = standardFunctions();
    /// An object's name comes before any word or sign that is not reserved.
    NameTest isObject = [](const std::string&) { return false; };
    /// Set for what a person is typing, where names may run together, as in "a + td". A saved
    /// formula is not read so, or deleting an object called td would silently change its meaning.
    NameTest isPoint;
};

} // namespace chalkline
