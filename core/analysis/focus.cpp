#include "core/analysis/focus.h"

#include "core/analysis/ray_analysis.h"

namespace chalkline {

namespace {

void offer(Focus& focus, const ObjectPtr& object) {
    const auto fill = [&](ObjectPtr& slot) {
        if (!slot)
            slot = object;
    };
    if (object->kind() == Kind::Vector && object != focus.firstVector)
        fill(focus.firstVector ? focus.secondVector : focus.firstVector);
    else if (object->kind() == Kind::Point)
        fill(focus.point);
    else if (object->kind() == Kind::Polygon)
        fill(focus.polygon);
    else if (object->kind() == Kind::Ray)
        fill(focus.ray);
}

ObjectPtr targetOf(const Ray& ray, const ObjectPtr& polygon, const Scene& scene) {
    if (!ray.endless && exactRayHit(ray.segment(), Reach::Segment, *polygon->as<Polygon>()))
        return polygon;
    const auto first = firstHitInScene(ray, scene);
    return first ? first->polygon : polygon;
}

} // namespace

Focus focusOn(const Scene& scene, std::span<const ObjectId> selected,
              std::span<const ObjectId> touched) {
    Focus focus;
    for (auto id = selected.rbegin(); id != selected.rend(); ++id)
        if (const ObjectPtr object = scene.find(*id))
            offer(focus, object);
    const bool polygonIsSelected = focus.polygon != nullptr;
    for (auto id = touched.rbegin(); id != touched.rend(); ++id)
        if (const ObjectPtr object = scene.find(*id); object && !object->hidden)
            offer(focus, object);
    for (const ObjectPtr& object : scene.objects())
        if (!object->hidden)
            offer(focus, object);

    if (focus.secondVector && focus.secondVector->id < focus.firstVector->id)
        std::swap(focus.firstVector, focus.secondVector);
    focus.rayTarget = focus.ray && focus.polygon && !polygonIsSelected
                          ? targetOf(*focus.ray->as<Ray>(), focus.polygon, scene)
                          : focus.polygon;
    return focus;
}

} // namespace chalkline
