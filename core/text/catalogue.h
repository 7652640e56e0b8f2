#pragma once

#include "core/text/plural_rule.h"

#include <map>
#include <string>

namespace chalkline {

/// One language's translations. It never changes once read, so any thread may look things up.
class Catalogue {
public:
    /// Reads a .mo file in UTF-8, as gettext's msgfmt writes it. None if it is not one.
    static std::optional<Catalogue> read(std::string_view bytes);

    /// These give null if there is no translation. What they give lasts as long as the catalogue.
    const char* find(std::string_view english) const;
    const char* findAs(std::string_view meaning, std::string_view english) const;
    const char* findPlural(std::string_view singular, std::uint64_t count) const;

private:
    /// From the English, in the singular, to each of its forms.
    using Entries = std::map<std::string, std::vector<std::string>, std::less<>>;

    Catalogue(Entries entries, PluralRule rule);
    const char* findForm(std::string_view key, std::uint64_t form) const;

    Entries m_entries;
    PluralRule m_pluralRule;
};

/// Makes `tr` and its kin look in this catalogue, or with null, give English. A host calls it
/// before anything else, since tables keep the words that they first got, and keeps the catalogue
/// alive.
void useCatalogue(const Catalogue* catalogue);

/// Null while the language is English.
const Catalogue* currentCatalogue();

} // namespace chalkline
