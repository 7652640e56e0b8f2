#pragma once

#include "core/scene/scene.h"

#include <unordered_map>
#include <unordered_set>

namespace chalkline {

/// Hands out free names and little-used colours for objects that are about to join a scene.
class ObjectMaker {
public:
    ObjectMaker() = default;
    explicit ObjectMaker(const Scene& scene);

    /// Named as a textbook would: u, v, w for vectors and P, Q, R for points.
    Object make(Shape shape);

    /// With this name, or with a number after it if it is taken.
    Object make(Shape shape, const std::string& wantedName);

    std::string takeName(Kind kind);
    std::string takeName(const std::string& wanted);
    Colour takeColour(Kind kind);

private:
    std::unordered_set<std::string> m_names;
    std::unordered_map<std::string, int> m_lastNumber; ///< Keeps a thousand "Lake"s linear.
    std::array<int, allColours.size()> m_colourUses{};
};

} // namespace chalkline
