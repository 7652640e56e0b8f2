#pragma once

#include "core/numbers/result.h"

#include <QByteArray>
#include <QString>
#include <functional>
#include <optional>
#include <vector>

namespace chalkline {

/// One file of a ZIP archive, in whichever of its folders. It is held to the limit on file size.
Result<QByteArray> unzipEntry(const QByteArray& archive, const char* name);

/// Visits the files whose paths are wanted. Together they are held to that limit.
std::optional<Error>
forEachZipEntry(const QByteArray& archive, const std::function<bool(const QString&)>& isWanted,
                const std::function<void(const QString&, Result<QByteArray>)>& visit);

/// An archive of files, each with its name.
Result<QByteArray> zipOf(const std::vector<std::pair<const char*, QByteArray>>& files);

} // namespace chalkline
