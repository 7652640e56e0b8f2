#include "core/classroom/task_check.h"

#include "core/formula/scene_formulas.h"
#include "core/topics/in_focus.h"

namespace chalkline {

namespace {

std::optional<double> readingIn(const Situation& situation, const std::string& name) {
    if (name == "finished")
        return situation.isOnLastStep;
    if (name == "yDown")
        return situation.scene.settings.yAxis == YAxis::Down;
    return readingOf(name,
                     {.scene = situation.scene, .focus = situation.focus, .run = situation.run});
}

/// The scene with a slider for each reading that the check names and no object has taken.
Scene withReadings(const Expression& check, const Situation& situation) {
    Scene scene = situation.scene;
    for (const Node& node : check.nodes)
        if (node.operation == Operation::Name && !scene.findByName(node.text))
            if (const auto reading = readingIn(situation, node.text))
                scene.add({node.text, Slider{*reading, *reading, *reading}});
    return scene;
}

} // namespace

Result<bool> holds(const std::string& check, const Situation& situation) {
    const Expression condition = parseIn(situation.scene, check, Grammar::Condition);
    return holdsIn(withReadings(condition, situation), condition);
}

} // namespace chalkline
