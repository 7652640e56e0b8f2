#pragma once

#include "core/scene/object.h"

namespace chalkline {

/// A few words or numbers to stand beside an object's name: "(4, 3)" or "5 vertices".
std::string summaryOf(const Shape& shape);

} // namespace chalkline
