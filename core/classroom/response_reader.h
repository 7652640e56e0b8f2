#pragma once

#include "core/classroom/exercise.h"
#include "core/numbers/result.h"

namespace chalkline {

/// Reads an answer as a student would type it. Any formula with no names in it will do, so √13,
/// sqrt(13) and 3.61 are all numbers, and so will "x = 3, y = -4" or "37 degrees".
Result<Response> readResponse(const std::string& typed, Asks asks);

} // namespace chalkline
