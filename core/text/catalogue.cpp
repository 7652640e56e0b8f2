#include "core/text/catalogue.h"

#include <atomic>
#include <utility>

namespace chalkline {

namespace {

std::atomic<const Catalogue*> chosenCatalogue = nullptr;

/// A .mo file is a header of 32-bit words, and two tables of texts: the originals and their
/// translations. It has the byte order of the machine that wrote it.
class MoFile {
public:
    enum class Table { Originals = 12, Translations = 16 }; ///< Where the header points to each.

    explicit MoFile(std::string_view bytes)
        : m_bytes(bytes), m_isBigEndian(bytes.starts_with("\x95\x04\x12\xde")) {}

    /// None unless the header is that of a .mo file.
    std::optional<std::uint32_t> entryCount() const {
        constexpr std::uint32_t magic = 0x950412de;
        return wordAt(0) == magic && wordAt(4) == 0U ? wordAt(8) : std::nullopt;
    }

    /// None if it does not lie within the file.
    std::optional<std::string_view> text(Table table, std::uint64_t index) const {
        const auto start = wordAt(static_cast<std::uint64_t>(table));
        if (!start)
            return std::nullopt;
        const auto length = wordAt(*start + 8 * index);
        const auto offset = wordAt(*start + 8 * index + 4);
        return length && offset ? bytesAt(*offset, *length) : std::nullopt;
    }

private:
    std::optional<std::string_view> bytesAt(std::uint64_t offset, std::uint64_t length) const {
        if (offset + length > m_bytes.size())
            return std::nullopt;
        return m_bytes.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(length));
    }

    std::optional<std::uint32_t> wordAt(std::uint64_t offset) const {
        const auto bytes = bytesAt(offset, 4);
        if (!bytes)
            return std::nullopt;
        std::uint32_t word = 0;
        for (std::size_t i = 0; i < 4; ++i)
            word = word << 8 | static_cast<unsigned char>((*bytes)[m_isBigEndian ? i : 3 - i]);
        return word;
    }

    std::string_view m_bytes;
    bool m_isBigEndian;
};

/// A null character stands between one plural form and the next.
std::vector<std::string> formsIn(std::string_view text) {
    std::vector<std::string> forms(1);
    for (const char c : text) {
        if (c == '\0')
            forms.emplace_back();
        else
            forms.back() += c;
    }
    return forms;
}

/// The rule in a header's "Plural-Forms: nplurals=2; plural=n != 1;", or else that of English.
std::optional<PluralRule> pluralRuleIn(std::string_view header) {
    constexpr std::string_view key = "plural=";
    const std::size_t start = header.find(key);
    if (start == std::string_view::npos)
        return PluralRule::parse("n != 1");
    header.remove_prefix(start + key.size());
    return PluralRule::parse(header.substr(0, header.find_first_of(";\n")));
}

} // namespace

Catalogue::Catalogue(Entries entries, PluralRule rule)
    : m_entries(std::move(entries)), m_pluralRule(std::move(rule)) {}

std::optional<Catalogue> Catalogue::read(std::string_view bytes) {
    const MoFile file(bytes);
    const auto count = file.entryCount();
    if (!count)
        return std::nullopt;
    Entries entries;
    std::string_view header; // It is filed as the translation of the empty text.
    std::size_t unread = bytes.size();
    for (std::uint32_t i = 0; i < *count; ++i) {
        const auto original = file.text(MoFile::Table::Originals, i);
        const auto translation = file.text(MoFile::Table::Translations, i);
        // Texts that overlap could make a small file fill the memory.
        if (!original || !translation || original->size() + translation->size() > unread)
            return std::nullopt;
        unread -= original->size() + translation->size();
        if (original->empty())
            header = *translation;
        else
            entries[formsIn(*original).front()] = formsIn(*translation);
    }
    auto rule = pluralRuleIn(header);
    if (!rule)
        return std::nullopt;
    return Catalogue(std::move(entries), std::move(*rule));
}

const char* Catalogue::find(std::string_view english) const {
    return findForm(english, 0);
}

const char* Catalogue::findAs(std::string_view meaning, std::string_view english) const {
    constexpr char separator = '\x04';
    return findForm((std::string(meaning) + separator).append(english), 0);
}

const char* Catalogue::findPlural(std::string_view singular, std::uint64_t count) const {
    return findForm(singular, m_pluralRule.formFor(count));
}

const char* Catalogue::findForm(std::string_view key, std::uint64_t form) const {
    const auto found = m_entries.find(key);
    if (found == m_entries.end() || form >= found->second.size())
        return nullptr;
    const std::string& text = found->second[static_cast<std::size_t>(form)];
    return text.empty() ? nullptr : text.c_str();
}

void useCatalogue(const Catalogue* catalogue) {
    chosenCatalogue = catalogue;
}

const Catalogue* currentCatalogue() {
    return chosenCatalogue;
}

} // namespace chalkline
