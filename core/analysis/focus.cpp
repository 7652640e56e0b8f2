#include "core/analysis/focus.h"

#include "core/analysis/ray_analysis.h"
#include "core/formula/expression.h"

#include <unordered_set>

namespace chalkline {

namespace {

void offer(Focus& focus, const ObjectPtr& object) {
    const auto fill = [&](ObjectPtr& slot) {
        if (!slot)
            slot = object;
    };
    if (roleOf(object->shape) == Kind::Vector && object != focus.firstVector)
        fill(focus.firstVector ? focus.secondVector : focus.firstVector);
    else if (object->kind() == Kind::Point)
        fill(focus.point);
    else if (object->kind() == Kind::Polygon)
        fill(focus.polygon);
    else if (object->kind() == Kind::Ray)
        fill(focus.ray);
    else if (object->kind() == Kind::Segment && object != focus.firstSegment)
        fill(focus.firstSegment ? focus.secondSegment : focus.firstSegment);
    else if (object->kind() == Kind::Ball && !object->hidden)
        fill(focus.ball);
    else if (object->kind() == Kind::Slider && !object->as<Slider>()->isAngle)
        fill(focus.slider);
}

std::vector<ObjectPtr> manyVectorsAmong(std::span<const ObjectId> ids, const Scene& scene) {
    constexpr std::size_t mostDrawn = 200;
    std::vector<ObjectPtr> vectors;
    for (const ObjectId id : ids)
        if (const ObjectPtr object = scene.find(id); object && arrowOf(object->shape))
            vectors.push_back(object);
    if (vectors.size() < 3 || vectors.size() > mostDrawn)
        return {};
    std::sort(vectors.begin(), vectors.end(),
              [](const ObjectPtr& a, const ObjectPtr& b) { return a->id < b->id; });
    return vectors;
}

/// The vectors that a formula names, in scene order. None for any other object.
std::vector<ObjectPtr> vectorsUsedBy(const Object& object, const Scene& scene) {
    const auto* formula = object.as<Formula>();
    if (!formula || !formula->worked.syntax)
        return {};
    std::unordered_set<std::string_view> names;
    for (const Node& node : formula->worked.syntax->nodes)
        if (node.operation == Operation::Name)
            names.insert(node.text);
    std::vector<ObjectPtr> inputs;
    for (const ObjectPtr& other : scene.objects())
        if (names.contains(other->name) && arrowOf(other->shape))
            inputs.push_back(other);
    return inputs;
}

void chooseConstructions(Focus& focus, const Scene& scene, std::span<const ObjectId> selected) {
    if (!focus.secondVector)
        return;
    focus.compared = focus.summed = {focus.firstVector, focus.secondVector};
    if (auto many = manyVectorsAmong(selected, scene); !many.empty()) {
        focus.summed = std::move(many);
    } else if (selected.size() < 2) {
        const std::vector<ObjectPtr> inputs = vectorsUsedBy(*focus.secondVector, scene);
        if (inputs.size() == 2)
            focus.compared = focus.summed = inputs;
        else if (!inputs.empty())
            focus.summed.clear();
    }
}

bool isVisiblePolygon(const ObjectPtr& object) {
    return object->kind() == Kind::Polygon && !object->hidden;
}

ObjectPtr polygonHolding(Vec2 p, const Scene& scene) {
    for (const ObjectPtr& object : scene.objects())
        if (isVisiblePolygon(object) && covers(*object->as<Polygon>(), p))
            return object;
    return nullptr;
}

} // namespace

Focus focusOn(const Scene& scene, std::span<const ObjectId> selected,
              std::span<const ObjectId> touched) {
    Focus focus;
    for (auto id = selected.rbegin(); id != selected.rend(); ++id)
        if (const ObjectPtr object = scene.find(*id))
            offer(focus, object);

    const bool polygonIsSelected = focus.polygon != nullptr;
    const bool segmentsAreSelected = focus.secondSegment != nullptr;
    for (auto id = touched.rbegin(); id != touched.rend(); ++id)
        if (const ObjectPtr object = scene.find(*id); object && !object->hidden)
            offer(focus, object);
    const bool polygonWasTouched = focus.polygon != nullptr;
    for (const ObjectPtr& object : scene.objects())
        if (!object->hidden)
            offer(focus, object);

    focus.latestVector = focus.firstVector;
    if (focus.secondVector && focus.secondVector->id < focus.firstVector->id)
        std::swap(focus.firstVector, focus.secondVector);
    chooseConstructions(focus, scene, selected);
    if (focus.secondSegment && focus.secondSegment->id < focus.firstSegment->id)
        std::swap(focus.firstSegment, focus.secondSegment);
    focus.comparesSegments = focus.secondSegment && (segmentsAreSelected || !focus.ball);
    const bool hasChoice =
        std::count_if(scene.objects().begin(), scene.objects().end(), isVisiblePolygon) > 1;
    if (hasChoice && focus.point && !polygonWasTouched)
        if (const ObjectPtr holder = polygonHolding(focus.point->as<Point>()->at, scene))
            focus.polygon = holder;
    focus.rayTarget = focus.polygon;
    if (hasChoice && focus.ray && !polygonIsSelected)
        if (const auto first = firstHitInScene(*focus.ray->as<Ray>(), scene))
            focus.rayTarget = first->polygon;
    return focus;
}

} // namespace chalkline
