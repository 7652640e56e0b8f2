#pragma once

#include "core/formula/tokens.h"
#include "core/formula/vocabulary.h"

/// Reads a formula as people type and paste it, into the few tokens that the parser knows.
namespace chalkline {

struct Scanned {
    std::vector<Token> tokens; ///< The last is End. Here every function is a Word.
    bool isRespelt = false;    ///< Something was not in its standard spelling.
};

Scanned scan(std::string_view source, const Vocabulary& vocabulary);

} // namespace chalkline
