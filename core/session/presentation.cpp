#include "core/session/presentation.h"

#include "core/session/document.h"
#include "core/session/inquiry.h"

#include <utility>

namespace chalkline {

void Presentation::setOn(bool isOn) {
    if (isOn && !m_isOn)
        m_document.aboutToPresent();
    const bool ends = std::exchange(m_isOn, isOn) && !isOn;
    startAfresh();
    m_document.announceClassroom();
    if (ends)
        m_document.presented();
}

void Presentation::startAfresh() {
    m_revealed = 0;
    m_scribbles.clear();
}

std::vector<Headline> Presentation::headlines() const {
    const LessonPage* page = m_document.lesson().page();
    std::vector<Headline> all;
    Inquiry inquiry = inquiryOf(m_document);
    inquiry.showsPitfalls = false;
    for (const Topic& topic : allTopics()) {
        const bool isWanted = page ? !topic.panelId || page->needs(*topic.panelId)
                                   : !topic.givesWayToWorking || !inquiry.focus.explained ||
                                         inquiry.constructions != Annotations();
        const auto findings = isWanted ? relevantFindingsOf(topic, inquiry) : nullptr;
        for (Headline& line : findings ? findings->headlines() : std::vector<Headline>()) {
            const auto isSame = [&](const Headline& said) {
                return said.label == line.label && said.value == line.value;
            };
            if (std::none_of(all.begin(), all.end(), isSame))
                all.push_back(std::move(line));
        }
    }
    return all;
}

std::vector<Row> Presentation::working() const {
    const LessonPage* page = m_document.lesson().page();
    if ((page && !page->needs(PanelId::Figures)) || holdsSomethingBack())
        return {};
    const auto findings = relevantFindingsOf(*topicWithId("working"), inquiryOf(m_document));
    return findings ? findings->cards().front().rows : std::vector<Row>();
}

void Presentation::setHidesResults(bool hides) {
    m_hidesResults = hides;
    m_revealed = 0;
    m_document.announceClassroom();
}

bool Presentation::holdsSomethingBack() const {
    if (!m_isOn || !m_hidesResults)
        return false;
    const std::vector<Headline> all = headlines();
    return std::cmp_less(
        m_revealed,
        std::count_if(all.begin(), all.end(), [](const Headline& line) { return !line.isGiven; }));
}

void Presentation::revealNext() {
    m_revealed += holdsSomethingBack() ? 1 : 0;
    m_document.announceClassroom();
}

bool Presentation::hasSteps() const {
    const LessonPage* page = m_document.lesson().page();
    const Playback& playback = m_document.playback();
    return playback.isRunning() || (page && page->steps && playback.size() > 0);
}

// Where only the chosen method is shown, its rivals' extra steps would be dead clicks.
std::size_t Presentation::stepCount() const {
    const Playback& playback = m_document.playback();
    return m_isOn && !m_document.options().presentsRivals && playback.size() > 0
               ? playback.columns().at(playback.chosen()).trace->size()
               : playback.size();
}

void Presentation::advance() {
    Playback& playback = m_document.playback();
    LessonPlay& lesson = m_document.lesson();
    if (m_document.practice().exercise() && !playback.isRunning())
        return; // The steps would give the answer away.
    const bool hasStepsLeft = hasSteps() && playback.position() + 1 < stepCount();
    if (!hasStepsLeft && holdsSomethingBack())
        revealNext();
    else if (hasStepsLeft || !lesson.page())
        playback.forward();
    else
        lesson.turnTo(lesson.index() + 1);
}

void Presentation::retreat() {
    Playback& playback = m_document.playback();
    LessonPlay& lesson = m_document.lesson();
    if (playback.isRunning() && playback.position() > 0)
        playback.back();
    else if (lesson.page() && lesson.index() > 0)
        lesson.turnTo(lesson.index() - 1);
}

void Presentation::beginScribble(Vec2 at) {
    m_scribbles.push_back({at});
}

void Presentation::continueScribble(Vec2 to) {
    if (!m_scribbles.empty())
        m_scribbles.back().push_back(to);
    m_document.changed(Change::Easing);
}

void Presentation::eraseScribbles() {
    m_scribbles.clear();
    m_document.announceClassroom();
}

Figure Presentation::scribbles() const {
    Figure figure;
    // With a rim of paper, it shows on a fill or a line of its own colour too.
    for (const Stroke stroke :
         {Stroke{Ink::Highlight, Weight::Glow, Dash::Solid, 0.55}, Stroke{Ink::Black}})
        for (const std::vector<Vec2>& points : m_scribbles)
            figure.add(mark::Line{points, stroke});
    return figure;
}

} // namespace chalkline
