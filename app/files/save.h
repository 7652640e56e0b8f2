#pragma once

#include "core/numbers/result.h"

#include <optional>

class QByteArray;
class QString;

namespace chalkline {

/// The one way that Chalkline writes a file. If it fails, a file that was there is unchanged.
[[nodiscard]] std::optional<Error> saveBytes(const QString& path, const QByteArray& bytes);

} // namespace chalkline
