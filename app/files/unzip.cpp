#include "app/files/unzip.h"

#include "core/numbers/limits.h"
#include "core/numbers/sentence.h"

#include <zip.h>

#include <memory>

namespace chalkline {

Result<QByteArray> unzipEntry(const QByteArray& archive, const char* name) {
    zip_source_t* source = zip_source_buffer_create(
        archive.data(), static_cast<zip_uint64_t>(archive.size()), 0, nullptr);
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(
        source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (!zip) {
        zip_source_free(source);
        return Error{{}, tr("this is not a whole ZIP archive; it may be damaged or cut short")};
    }
    zip_stat_t entry;
    if (zip_stat(zip.get(), name, ZIP_FL_NOCASE | ZIP_FL_NODIR, &entry) != 0)
        return Error{{}, sentence(tr("the archive holds no {0}"), name)};
    if (entry.size > limits::fileBytes)
        return Error{name, sentence(tr("once unzipped it is over the size limit of {0} MiB"),
                                    std::to_string(limits::fileBytes >> 20))};

    // Asking for a byte more reaches the end, where the checksum is tested, and shows up a false
    // size.
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(zip.get(), entry.index, 0), zip_fclose);
    const auto size = static_cast<qsizetype>(entry.size);
    QByteArray bytes(size, 0);
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), entry.size) != size ||
        zip_fread(file.get(), &beyond, 1) != 0)
        return Error{name,
                     tr("it cannot be unzipped; the archive is damaged, or needs a password")};
    return bytes;
}

} // namespace chalkline
