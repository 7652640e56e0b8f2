#pragma once

#include "app/files/import.h"

class QMimeData;

namespace chalkline {

/// Reads what was copied or dragged: a file, text in any format, or a picture.
Result<Loaded> loadMimeData(const QMimeData* data, ReadRequest request = {});

} // namespace chalkline
