#pragma once

#include "core/numbers/result.h"

#include <QByteArray>

namespace chalkline {

/// One file of a ZIP archive, in whichever of its folders. It is held to the limit on file size.
Result<QByteArray> unzipEntry(const QByteArray& archive, const char* name);

} // namespace chalkline
