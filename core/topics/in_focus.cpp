#include "core/topics/in_focus.h"

#include <algorithm>

namespace chalkline {
namespace {

bool areEnoughFor(const Topic& topic, const std::vector<ObjectPtr>& objects) {
    const auto needed = std::span(objects).first(objects.size() - topic.optional);
    return std::count(needed.begin(), needed.end(), nullptr) == 0;
}

bool isWanted(const Topic& topic, const Focus& focus) {
    const Topic* asked = topicWithId(focus.askedTopic);
    const bool givesWay = !topic.questions.empty() || topic.panelId == PanelId::Figures;
    if (asked && givesWay && areEnoughFor(*asked, objectsOfTopic(*asked, focus)))
        return asked == &topic;
    return topic.isRelevant ? topic.isRelevant(focus) : !topic.waitsToBeAsked;
}

} // namespace

std::vector<ObjectPtr> objectsOfTopic(const Topic& topic, const Focus& focus) {
    return topic.choose ? topic.choose(focus) : objectsInFocus(focus, topic.kinds);
}

bool isRelevant(const Topic& topic, const Focus& focus) {
    return isWanted(topic, focus) && areEnoughFor(topic, objectsOfTopic(topic, focus));
}

const Topic* askedTopicOf(const Focus& focus) {
    for (const Topic& topic : allTopics())
        if (topic.waitsToBeAsked && isRelevant(topic, focus))
            return &topic;
    return nullptr;
}

std::unique_ptr<Findings> findingsOf(const Topic& topic, const Inquiry& inquiry) {
    std::vector<ObjectPtr> objects = objectsOfTopic(topic, inquiry.focus);
    return areEnoughFor(topic, objects) ? topic.analyse(inquiry, std::move(objects)) : nullptr;
}

std::unique_ptr<Findings> relevantFindingsOf(const Topic& topic, const Inquiry& inquiry) {
    return isWanted(topic, inquiry.focus) ? findingsOf(topic, inquiry) : nullptr;
}

Figure marksOf(const Inquiry& inquiry) {
    Figure figure;
    for (const Topic& topic : allTopics())
        if (const auto findings = relevantFindingsOf(topic, inquiry))
            figure.append(findings->marks());
    return figure;
}

std::optional<double> readingOf(std::string_view name, const Inquiry& inquiry) {
    for (const Topic& topic : allTopics()) {
        const auto resting = topic.readings.find(name);
        if (resting == topic.readings.end())
            continue;
        const auto findings = findingsOf(topic, inquiry);
        const Readings readings = findings ? findings->readings() : Readings();
        const auto found = readings.find(name);
        return found == readings.end() ? resting->second : found->second;
    }
    return std::nullopt;
}

} // namespace chalkline
