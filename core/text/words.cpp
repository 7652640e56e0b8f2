#include "core/text/words.h"

#include "core/text/catalogue.h"

namespace chalkline {

const char* tr(const char* english) {
    const Catalogue* catalogue = currentCatalogue();
    const char* found = catalogue ? catalogue->find(english) : nullptr;
    return found ? found : english;
}

std::string translated(std::string_view english) {
    const Catalogue* catalogue = currentCatalogue();
    const char* found = catalogue ? catalogue->find(english) : nullptr;
    return std::string(found ? found : english);
}

const char* trAs(const char* meaning, const char* english) {
    const Catalogue* catalogue = currentCatalogue();
    const char* found = catalogue ? catalogue->findAs(meaning, english) : nullptr;
    return found ? found : english;
}

const char* trCount(const char* one, const char* many, std::size_t count) {
    const Catalogue* catalogue = currentCatalogue();
    if (const char* found = catalogue ? catalogue->findPlural(one, count) : nullptr)
        return found;
    return count == 1 ? one : many;
}

} // namespace chalkline
