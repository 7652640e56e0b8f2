#include "app/files/json_output.h"
#include "app/files/scene_format.h"
#include "core/numbers/overloaded.h"

namespace chalkline {

namespace {

json::Value ringJson(Ring ring) {
    // A reader drops a last vertex that copies the first. If ours does, give it one to drop.
    if (ring.front() == ring.back())
        ring.push_back(ring.front());
    return json::list(ring, json::pair, {4});
}

json::Value objectJson(const ObjectPtr& object) {
    json::Object fields;
    fields.add("type", json::string(kindName(object->kind())))
        .add("name", json::string(object->name))
        .add("colour", json::string(colourName(object->colour)));
    if (object->hidden)
        fields.add("hidden", json::boolean(true));
    const Overloaded addShape{
        [&](const Vector& vector) {
            fields.add("tail", json::pair(vector.tail))
                .add("components", json::pair(vector.components));
        },
        [&](const Point& point) { fields.add("at", json::pair(point.at)); },
        [&](const Polygon& polygon) {
            const bool isEvenOdd = polygon.fillRule == FillRule::EvenOdd;
            fields.add("fillRule", json::string(isEvenOdd ? "even-odd" : "nonzero"))
                .add("rings", json::list(polygon.rings, ringJson, {3}));
        },
        [&](const Ray& ray) {
            fields.add("from", json::pair(ray.from)).add("to", json::pair(ray.to));
            if (ray.endless)
                fields.add("endless", json::boolean(true));
        },
        [&](const Formula& formula) {
            fields.add("expression", json::string(formula.expression));
            if (!formula.tail.isZero())
                fields.add("tail", json::pair(formula.tail));
            if (!formula.attachedTo.empty())
                fields.add("attachedTo", json::string(formula.attachedTo));
        },
        [&](const Slider& slider) {
            fields.add("value", json::number(slider.value))
                .add("min", json::number(slider.min))
                .add("max", json::number(slider.max));
            if (slider.step)
                fields.add("step", json::number(*slider.step));
            if (slider.isAngle)
                fields.add("angle", json::boolean(true));
        },
        [&](const Text& note) {
            fields.add("at", json::pair(note.at)).add("text", json::string(note.text));
        }};
    std::visit(addShape, object->shape);
    return fields.addFieldsOf(object->unknownFields);
}

} // namespace

std::string writeScene(const Scene& scene) {
    json::Object root({1});
    root.add("chalkline", json::number(sceneFormatVersion));
    if (!scene.title.empty())
        root.add("title", json::string(scene.title));
    root.add("settings",
             json::Object()
                 .add("yAxis", json::string(scene.settings.yAxis == YAxis::Up ? "up" : "down"))
                 .add("cellSize", json::number(scene.settings.cellSize))
                 .addFieldsOf(scene.settings.unknownFields))
        .add("objects", json::list(scene.objects(), objectJson, {2}))
        .addFieldsOf(scene.unknownFields);
    return json::Value(root).text + "\n";
}

} // namespace chalkline
