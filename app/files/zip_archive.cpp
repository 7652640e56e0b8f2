#include "app/files/zip_archive.h"

#include "core/numbers/limits.h"
#include "core/numbers/sentence.h"

#include <zip.h>

#include <memory>

namespace chalkline {

namespace {

using OpenZip = std::unique_ptr<zip_t, void (*)(zip_t*)>;

Result<OpenZip> openZip(const QByteArray& archive) {
    zip_source_t* source = zip_source_buffer_create(
        archive.data(), static_cast<zip_uint64_t>(archive.size()), 0, nullptr);
    OpenZip zip(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (zip)
        return zip;
    zip_source_free(source);
    return Error{{}, tr("this is not a whole ZIP archive; it may be damaged or cut short")};
}

Result<QByteArray> bytesOfEntry(zip_t* zip, const zip_stat_t& entry) {
    if (entry.size > limits::fileBytes)
        return Error{entry.name, sentence(tr("once unzipped it is over the size limit of {0} MiB"),
                                          std::to_string(limits::fileBytes >> 20))};

    // Asking for a byte more reaches the end, where the checksum is tested, and shows up a false
    // size.
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(zip, entry.index, 0), zip_fclose);
    const auto size = static_cast<qsizetype>(entry.size);
    QByteArray bytes(size, 0);
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), entry.size) != size ||
        zip_fread(file.get(), &beyond, 1) != 0)
        return Error{entry.name,
                     tr("it cannot be unzipped; the archive is damaged, or needs a password")};
    return bytes;
}

} // namespace

Result<QByteArray> unzipEntry(const QByteArray& archive, const char* name) {
    const auto zip = openZip(archive);
    if (!zip)
        return zip.error();
    zip_stat_t entry;
    if (zip_stat(zip->get(), name, ZIP_FL_NOCASE | ZIP_FL_NODIR, &entry) != 0)
        return Error{{}, sentence(tr("the archive holds no {0}"), name)};
    return bytesOfEntry(zip->get(), entry);
}

std::optional<Error>
forEachZipEntry(const QByteArray& archive, const std::function<bool(const QString&)>& isWanted,
                const std::function<void(const QString&, Result<QByteArray>)>& visit) {
    const auto zip = openZip(archive);
    if (!zip)
        return zip.error();
    std::vector<zip_stat_t> entries;
    double total = 0;
    for (zip_stat_t entry{};
         zip_stat_index(zip->get(), entry.valid ? entry.index + 1 : 0, 0, &entry) == 0;) {
        if (isWanted(QString::fromUtf8(entry.name))) {
            entries.push_back(entry);
            total += static_cast<double>(entry.size);
        }
    }
    if (total > limits::fileBytes)
        return Error{{},
                     sentence(tr("once unzipped it is over the size limit of {0} MiB"),
                              std::to_string(limits::fileBytes >> 20))};
    for (const zip_stat_t& entry : entries)
        visit(QString::fromUtf8(entry.name), bytesOfEntry(zip->get(), entry));
    return std::nullopt;
}

Result<QByteArray> zipOf(const std::vector<std::pair<const char*, QByteArray>>& files) {
    const Error failed{{}, tr("the ZIP archive cannot be made")};
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    OpenZip zip(buffer ? zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr) : nullptr,
                zip_discard);
    if (!zip)
        return failed;
    zip_source_keep(buffer.get()); // It is read once the archive has let go of it.
    for (const auto& [name, bytes] : files)
        if (zip_file_add(zip.get(), name,
                         zip_source_buffer(zip.get(), bytes.data(),
                                           static_cast<zip_uint64_t>(bytes.size()), 0),
                         0) < 0)
            return failed;
    zip_stat_t written;
    if (zip_close(zip.release()) != 0 || zip_source_stat(buffer.get(), &written) != 0 ||
        zip_source_open(buffer.get()) != 0)
        return failed;
    QByteArray archive(static_cast<qsizetype>(written.size), 0);
    if (zip_source_read(buffer.get(), archive.data(), written.size) != archive.size())
        return failed;
    return archive;
}

} // namespace chalkline
