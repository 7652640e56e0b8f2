#include "core/format/scene_format.h"
#include "core/numbers/overloaded.h"

namespace chalkline {

namespace {

/// Ends an object with the fields that were kept when it was read.
json::Value withUnknownFields(json::Object object, const std::string& unknown) {
    if (unknown.empty())
        return object;
    if (const auto kept = json::parse(unknown); kept && kept->front().as<json::Fields>())
        for (const auto& [key, value] : *kept->front().as<json::Fields>())
            object.add(key, {value.content, json::Layout::Tight});
    return object;
}

json::Value ringJson(Ring ring) {
    // A reader drops a last vertex that copies the first. If ours does, give it one to drop.
    if (ring.front() == ring.back())
        ring.push_back(ring.front());
    return json::list(ring, json::pair, json::Layout::Lines);
}

void addGoal(json::Object& fields, const Goal& goal) {
    fields.add("at", json::pair(goal.at))
        .add("radius", json::number(goal.radius))
        .add("walls", json::number(static_cast<double>(goal.walls)));
    if (goal.length)
        fields.add("length", json::number(*goal.length));
    if (goal.isLocked)
        fields.add("locked", json::boolean(true));
    if (!goal.task.empty())
        fields.add("task", json::string(goal.task));
    const auto wallJson = [](const Chain& wall) { return json::list(wall.points, json::pair); };
    if (!goal.solution.empty())
        fields.add("solution", json::list(goal.solution, wallJson, json::Layout::Lines));
}

json::Value settingsJson(const Settings& settings) {
    const auto& [gravity, drag, topSpeed, wrap] = settings.environment;
    json::Object fields;
    fields.add("yAxis", json::string(settings.yAxis == YAxis::Up ? "up" : "down"))
        .add("cellSize", json::number(settings.cellSize));
    if (!gravity.isZero())
        fields.add("gravity", json::pair(gravity));
    if (drag != 0)
        fields.add("drag", json::number(drag));
    if (topSpeed)
        fields.add("topSpeed", json::number(*topSpeed));
    if (wrap)
        fields.add("wrap", json::list(std::array{wrap->min, wrap->max}, json::pair));
    return withUnknownFields(std::move(fields), settings.unknownFields);
}

json::Value objectJson(const ObjectPtr& object) {
    json::Object fields;
    fields.add("type", json::string(kindName(object->kind())))
        .add("name", json::string(object->name))
        .add("colour", json::string(colourName(object->colour)));
    if (object->hidden)
        fields.add("hidden", json::boolean(true));
    if (object->byPlayer)
        fields.add("player", json::boolean(true));
    if (object->surface != Surface{})
        fields.add("bounce", json::number(object->surface.bounce))
            .add("slide", json::number(object->surface.slide));
    const Overloaded addShape{
        [&](const Vector& vector) {
            fields.add("tail", json::pair(vector.tail))
                .add("components", json::pair(vector.components));
        },
        [&](const Point& point) { fields.add("at", json::pair(point.at)); },
        [&](const Polygon& polygon) {
            const bool isEvenOdd = polygon.fillRule == FillRule::EvenOdd;
            fields.add("fillRule", json::string(isEvenOdd ? "even-odd" : "nonzero"))
                .add("rings", json::list(polygon.rings, ringJson, json::Layout::Lines));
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
        [&](const Segment& wall) {
            fields.add("from", json::pair(wall.from)).add("to", json::pair(wall.to));
        },
        [&](const Chain& chain) {
            fields.add("points", json::list(chain.points, json::pair, json::Layout::Lines));
        },
        [&](const Ball& ball) {
            fields.add("at", json::pair(ball.at))
                .add("velocity", json::pair(ball.velocity))
                .add("radius", json::number(ball.radius));
        },
        [&](const Goal& goal) { addGoal(fields, goal); },
        [&](const Text& note) {
            fields.add("at", json::pair(note.at)).add("text", json::string(note.text));
            if (note.wrapWidth)
                fields.add("wrapWidth", json::number(*note.wrapWidth));
        }};
    std::visit(addShape, object->shape);
    return withUnknownFields(std::move(fields), object->unknownFields);
}

} // namespace

json::Value sceneToJson(const Scene& scene) {
    json::Object root(json::Layout::Lines);
    root.add("chalkline", json::number(sceneFormatVersion));
    if (!scene.title.empty())
        root.add("title", json::string(scene.title));
    root.add("settings", settingsJson(scene.settings))
        .add("objects", json::list(scene.objects(), objectJson, json::Layout::Lines));
    return withUnknownFields(std::move(root), scene.unknownFields);
}

std::string writeScene(const Scene& scene) {
    return json::write(sceneToJson(scene)) + '\n';
}

} // namespace chalkline
