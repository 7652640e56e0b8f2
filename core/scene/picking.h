#pragma once

#include "core/scene/handles.h"
#include "core/scene/scene.h"

#include <functional>
#include <optional>

namespace chalkline {

class Locators;

struct Pick {
    ObjectId id{};
    Part part;

    bool operator==(const Pick&) const = default;
};

struct PickRequest {
    Vec2 position;
    double pixel = 0.01;                 ///< The size of a screen pixel in the scene's units.
    std::span<const ObjectId> preferred; ///< These win where handles or lines coincide.
    std::function<Box(const Text&)> textBounds; ///< Without it, text cannot be picked.
    Locators* locators = nullptr; ///< With them, a large polygon is not searched edge by edge.
    std::function<Box(const Object&)> pinBounds; ///< Of the value that is pinned to the canvas.
};

/// What a click here grabs: the nearest handle, else the nearest line, else text, else the
/// frontmost painted polygon. Hidden objects are passed over.
std::optional<Pick> pick(const Scene& scene, const PickRequest& request);

/// The visible objects that lie wholly in the box, in scene order.
std::vector<ObjectId> objectsWithin(const Scene& scene, const Box& box);

} // namespace chalkline
