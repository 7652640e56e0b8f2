#include "core/text/words.h"

namespace chalkline {

const char* tr(const char* english) {
    return english;
}

std::string translated(std::string_view english) {
    return std::string(english);
}

const char* trAs(const char* /*meaning*/, const char* english) {
    return english;
}

const char* trCount(const char* one, const char* many, std::size_t count) {
    return count == 1 ? one : many;
}

} // namespace chalkline
