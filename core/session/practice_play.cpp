#include "core/session/practice_play.h"

#include "core/session/document.h"
#include "core/text/words.h"

#include <utility>

namespace chalkline {

void PracticePlay::start(const PracticeTopic& topic, std::uint64_t seed) {
    m_document.lesson().leavePage();
    m_topic = &topic;
    m_seed = seed;
    m_exercises.clear();
    m_rightCount = m_markedCount = 0;
    next();
}

void PracticePlay::next() {
    if (!m_exercises.empty())
        forfeitScore();
    m_exercises =
        makeExercises(*m_topic, m_seed, m_exercises.size() + 1, m_document.options().notation);
    m_draft.reset();
    m_marking.reset();
    m_isCounted = m_showsWorking = false;
    m_document.stage(exercise()->scene, {fieldOf(*exercise())});
    m_document.announceClassroom();
}

void PracticePlay::setDraft(Response response, Vec2 tail) {
    m_draft = std::move(response);
    m_draftTail = tail;
    m_marking.reset();
    m_document.announceClassroom();
}

void PracticePlay::check() {
    if (!m_draft)
        return;
    m_marking = markResponse(*exercise(), *m_draft);
    if (!std::exchange(m_isCounted, true)) {
        ++m_markedCount;
        m_rightCount += m_marking->isRight ? 1 : 0;
    }
    m_document.playback().stop();
    m_document.announceClassroom();
    constexpr double furthestShown = 40; // Beyond it, the question would shrink to a speck.
    if (const Box drawn = boundsOf(responseFigure(*exercise(), *m_draft, Ink::Purple, {}));
        Box{{}, {}}.grown(furthestShown).contains(drawn))
        m_document.made(drawn);
}

void PracticePlay::forfeitScore() {
    if (m_topic && !std::exchange(m_isCounted, true))
        ++m_markedCount;
}

void PracticePlay::showSteps() {
    if (const Algorithm* algorithm = findAlgorithm(exercise()->algorithm)) {
        m_document.playback().show(*algorithm, 0);
    } else {
        m_showsWorking = true;
        forfeitScore();
    }
    m_document.announceClassroom();
}

Figure PracticePlay::figure() const {
    Figure figure;
    if (exercise()->asks == Asks::Cells)
        figure.add(cellBackdrop(fieldOf(*exercise())));
    if (m_showsWorking && !m_marking)
        figure.append(solutionFigure(*exercise()));
    if (m_document.playback().isRunning() || !m_draft)
        return figure;
    if (m_marking)
        figure.append(solutionFigure(*exercise()));
    if (!m_marking || !m_marking->isRight) {
        Exercise drawn = *exercise();
        drawn.tail = m_draftTail;
        figure.append(responseFigure(drawn, *m_draft, Ink::Purple, tr("yours")));
    }
    return figure;
}

} // namespace chalkline
