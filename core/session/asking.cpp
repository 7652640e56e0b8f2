#include "core/session/asking.h"

#include "core/scene/challenge.h"
#include "core/session/session.h"
#include "core/text/words.h"
#include "core/topics/in_focus.h"

namespace chalkline {

namespace {

void setAskedTopic(Document& document, std::string_view id) {
    Scene scene = document.committed();
    if (std::exchange(scene.settings.askedTopic, id) != id)
        document.commit({tr("Change the question"), std::move(scene)});
}

/// One of a pair will do, if the scene has the other.
bool suitsSelection(Question question, const std::vector<ObjectPtr>& selected, const Focus& focus) {
    const QuestionForm& form = formOf(question);
    if (selected.size() == 1 && selected[0]->kind() == form.otherFirstKind)
        return true;
    const std::vector<ObjectPtr> objects = objectsFor(question, focus);
    const auto holds = [&](const ObjectPtr& one) {
        return std::count(objects.begin(), objects.end(), one) > 0;
    };
    if (selected.size() == 1 && objects.size() == 2 && topicWithQuestion(question).waitsToBeAsked)
        return holds(selected[0]) && !holds(nullptr);
    return std::is_permutation(objects.begin(), objects.end(), selected.begin(), selected.end());
}

} // namespace

std::vector<QuestionOffer> questionsOnOffer(const Document& document) {
    if (document.practice().exercise() || lockedGoalOf(document.scene()))
        return {};
    const Focus& focus = document.focus();
    const bool isFew = document.selection().ids.size() <= 2;
    const std::vector<ObjectPtr> selected =
        isFew ? document.selectedObjects() : std::vector<ObjectPtr>();
    std::vector<QuestionOffer> offers;
    for (const Topic& topic : allTopics()) {
        const bool isShown = isRelevant(topic, focus);
        const bool isAsked = isShown && topic.id == focus.askedTopic;
        if (topic.questions.empty() || (isShown && !isAsked) ||
            (!topic.waitsToBeAsked && focus.askedTopic.empty()))
            continue;
        const Question question = topic.questions.front().question;
        if (isAsked || suitsSelection(question, selected, focus))
            offers.push_back({question, tr(topic.title),
                              questionText(question, isAsked || kindsFor(question).size() > 1
                                                         ? objectsFor(question, focus)
                                                         : selected),
                              isAsked});
    }
    return offers;
}

std::vector<ViewButton> questionButtonsOf(const Document& document) {
    std::vector<ViewButton> buttons;
    if (!document.lesson().page() ||
        (document.lesson().isUsersOwn() && !document.lesson().student()))
        for (const QuestionOffer& offer : questionsOnOffer(document))
            buttons.push_back({offer.title, offer.text, offer.question, offer.isAsked});
    return buttons;
}

void press(Session& session, const ViewButton& button) {
    if (const auto* question = std::get_if<Question>(&button.deed))
        toggleQuestion(session.document(), *question);
    else
        perform(session, std::get<Action>(button.deed));
}

void toggleQuestion(Document& document, Question question) {
    const Topic& topic = topicWithQuestion(question);
    const bool isAsked = topic.id == document.focus().askedTopic;
    setAskedTopic(document, topic.waitsToBeAsked && !isAsked ? topic.id : "");
    if (!isAsked)
        document.playback().prepare(question);
}

void stepThrough(Document& document, Question question) {
    if (!isRelevant(topicWithQuestion(question), document.focus()))
        toggleQuestion(document, question);
    document.playback().setQuestion(question);
}

} // namespace chalkline
