#pragma once

#include "core/algorithms/locator.h"
#include "core/scene/object.h"

#include <map>

namespace chalkline {

/// Keeps a `Locator` for each large polygon that is asked about, for as long as the polygon lives.
class Locators {
public:
    /// Null for any other object, and for a polygon small enough to test edge by edge.
    const Locator* of(const ObjectPtr& object);

private:
    std::map<std::weak_ptr<const Object>, Locator, std::owner_less<>> m_kept;
};

} // namespace chalkline
