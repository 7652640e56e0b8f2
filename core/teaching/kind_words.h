#pragma once

#include "core/scene/object.h"

/// Each phrase is written out for each kind, since articles and endings follow the noun.
namespace chalkline {

struct KindPhrases {
    const char* any;       ///< "a vector"
    const char* one;       ///< "one vector"
    const char* named;     ///< With a slot for its name, in quotation marks.
    const char* described; ///< With a slot for its name and value.
};

KindPhrases phrasesFor(Kind kind);

/// "1 vector" or "3 vectors".
std::string countOfKind(Kind kind, std::size_t count);

} // namespace chalkline
