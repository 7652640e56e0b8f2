#pragma once

#include "core/scene/object.h"

#include <optional>

namespace chalkline {

struct Selection {
    std::vector<ObjectId> ids; ///< The newest last.
    std::optional<VertexIndex>
        vertex; ///< Narrows a selection of one polygon to one of its vertices.

    static Selection of(ObjectId id) { return {{id}}; }

    bool contains(ObjectId id) const { return std::find(ids.begin(), ids.end(), id) != ids.end(); }
    bool operator==(const Selection&) const = default;
};

} // namespace chalkline
