#pragma once

#include "core/scene/scene.h"

namespace chalkline {

/// Something to work out from chosen objects, for those who would rather not type it.
struct Offer {
    std::string title;
    std::vector<std::string>
        lines; ///< For `define`, in order. A slider may come before the formula.
};

/// Every operation on these objects: one vector, two or more vectors, or two points.
std::vector<Offer> operationsOn(const std::vector<ObjectPtr>& objects, const Scene& scene);

} // namespace chalkline
