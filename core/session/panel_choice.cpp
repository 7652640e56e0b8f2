#include "core/session/panel_choice.h"

#include "core/scene/challenge.h"
#include "core/session/document.h"
#include "core/session/lesson_play.h"
#include "core/session/playback.h"
#include "core/session/practice_play.h"
#include "core/session/presentation.h"
#include "core/topics/in_focus.h"

namespace chalkline {

bool suitsScene(const Topic& topic, const Document& document) {
    if (document.presentation().isOn() || document.practice().exercise())
        return false;
    const Focus& focus = document.focus();
    if (isRelevant(topic, focus))
        return true;
    // Advice on what to draw is for an empty scene, or for one that has part of what it takes.
    const std::vector<ObjectPtr> objects = objectsOfTopic(topic, focus);
    const auto needed = std::span(objects).first(objects.size() - topic.optional);
    const bool isBegun = std::any_of(needed.begin(), needed.end(),
                                     [](const ObjectPtr& one) { return one != nullptr; });
    return topic.panel == Topic::Panel::Always && (isBegun || document.scene().objects().empty()) &&
           !focus.explained && focus.inSpace.empty() && !askedTopicOf(focus);
}

bool stepsSuitScene(const Document& document) {
    const Focus& focus = document.focus();
    if (document.playback().isRunning() || askedTopicOf(focus))
        return true;
    const Question question = document.playback().question();
    if (!focus.inSpace.empty()) // A figure's working says as much as the steps of a product would.
        return document.playback().canAsk(question) &&
               (!focus.explained || document.playback().columns().size() > 1);
    return !lockedGoalOf(document.scene()) &&
           (!focus.isOfFigure || focus.ball || focus.asksForCells);
}

bool isPanelWanted(PanelId panel, bool suitsTheScene, const Document& document) {
    const bool isStepping = panel == PanelId::Steps && document.playback().isRunning();
    if (document.presentation().isOn())
        return false;
    if (document.practice().exercise())
        return isStepping;
    const LessonPage* page = document.lesson().page();
    return page ? page->needs(panel) || isStepping : suitsTheScene;
}

} // namespace chalkline
