#include "core/classroom/task_check.h"

#include "core/formula/logic.h"
#include "core/formula/scene_formulas.h"
#include "core/topics/in_focus.h"
#include <algorithm>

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

bool isReading(const std::string& name) {
    return name == "finished" || name == "yDown" ||
           std::any_of(allTopics().begin(), allTopics().end(),
                       [&](const Topic& topic) { return topic.readings.contains(name); });
}

Expression parsedCheck(const std::string& check, const Scene& scene) {
    Vocabulary vocabulary = typingVocabularyOf(scene);
    vocabulary.isObject = [&](const std::string& name) {
        return scene.findByName(name) || isReading(name);
    };
    return parseExpression(check, vocabulary);
}

/// The first release had comparisons and connectives, between formulas of its own.
bool hasOldSides(const Expression& condition, const Scene& scene) {
    const Operation last = condition.nodes.back().operation;
    if (!isLogical(last) && !isComparison(last))
        return !evaluateIn(scene, condition, standardFunctions()).needsFormat2;
    const std::vector<Expression> sides = operandsOf(condition);
    const auto isVector = [&](const Expression& side) {
        return std::holds_alternative<RealVec2>(evaluateIn(scene, side).value);
    };
    return std::all_of(sides.begin(), sides.end(),
                       [&](const Expression& side) { return hasOldSides(side, scene); }) &&
           (isLogical(last) || isVector(sides.front()) == isVector(sides.back()));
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
    const Expression condition = parsedCheck(check, situation.scene);
    return holdsIn(withReadings(condition, situation), condition);
}

std::vector<std::string> readingsIn(const std::string& check, const Scene& scene) {
    std::vector<std::string> names = namesIn(parsedCheck(check, scene));
    std::erase_if(
        names, [&](const std::string& name) { return scene.findByName(name) || !isReading(name); });
    return names;
}

bool isCheckOfFormat1(const std::string& check, const Situation& situation) {
    const Expression condition = parsedCheck(check, situation.scene);
    return condition.fault ||
           (!condition.isRespelt && hasOldSides(condition, withReadings(condition, situation)));
}

} // namespace chalkline
