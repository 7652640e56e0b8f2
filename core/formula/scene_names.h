#pragma once

#include "core/formula/evaluate.h"
#include "core/scene/object.h"

/// What the names in a formula stand for.
namespace chalkline {

/// `worked` is the result of a derived object, and null for a free one.
Evaluated valueAsInput(const Object& object, const Formula::Worked* worked);

/// The complaint, with a hint where the name looks like a habit from elsewhere.
std::string unknownName(const std::string& name, const NameTest& isObject);

} // namespace chalkline
