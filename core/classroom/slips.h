#pragma once

#include "core/classroom/exercise.h"

namespace chalkline {

/// "components-added" and so on, as in JSON.
std::string_view idOf(Slip slip);

/// A few words for a teacher: "Added the components".
const char* titleOf(Slip slip);

} // namespace chalkline
