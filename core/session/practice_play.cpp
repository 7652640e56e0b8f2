#include "core/session/practice_play.h"

#include "core/classroom/response_reader.h"
#include "core/session/document.h"
#include "core/session/question.h"
#include "core/text/words.h"

namespace chalkline {

void PracticePlay::start(const PracticeTopic& topic, std::uint64_t seed,
                         const std::vector<Replies>& replies) {
    m_document.lesson().leavePage();
    m_topic = &topic;
    m_seed = seed;
    begin(makeExercises(topic, seed, questionsInRound, m_document.options().notation), replies);
}

void PracticePlay::startSet(std::vector<Exercise> exercises, const std::vector<Replies>& replies) {
    m_topic = nullptr;
    begin(std::move(exercises), replies);
}

void PracticePlay::begin(std::vector<Exercise> exercises, const std::vector<Replies>& replies) {
    m_exercises = std::move(exercises);
    m_attempts.clear();
    for (std::size_t i = 0; i < std::clamp<std::size_t>(replies.size(), 1, count()); ++i)
        m_attempts.emplace_back(m_exercises[i], i < replies.size() ? replies[i] : Replies());
    m_isOn = true;
    m_isFinished = m_attempts.size() == count() && attempt().isClosed();
    pose();
}

void PracticePlay::pose() {
    m_draft.reset();
    m_draftTail.reset();
    m_showsWorking = false;
    m_document.stage(exercise()->scene, {fieldOf(*exercise())});
    m_document.announceClassroom();
}

std::vector<Replies> PracticePlay::replies() const {
    std::vector<Replies> all;
    all.reserve(m_attempts.size());
    for (const Attempt& each : m_attempts)
        all.push_back(each.replies());
    return all == std::vector<Replies>(1) ? std::vector<Replies>() : all;
}

std::size_t PracticePlay::rightCount() const {
    return static_cast<std::size_t>(
        std::count_if(m_attempts.begin(), m_attempts.end(), std::mem_fn(&Attempt::wasRightAtOnce)));
}

std::size_t PracticePlay::markedCount() const {
    return m_attempts.size() - (attempt().tries().empty() && !attempt().sawSolution() ? 1 : 0);
}

void PracticePlay::next() {
    if (m_attempts.size() == count()) {
        noteSolutionSeen(); // The summary leaves it on show.
        return finish();
    }
    m_attempts.emplace_back(m_exercises[m_attempts.size()]);
    pose();
}

void PracticePlay::finish() {
    m_isFinished = true;
    m_draft.reset();
    m_document.playback().stop();
    m_document.announceClassroom();
}

void PracticePlay::setDraft(Response response, Vec2 tail) {
    if (m_isFinished)
        return;
    m_draft = std::move(response);
    m_draftTail = tail;
    m_document.announceClassroom();
}

void PracticePlay::dropDraft() {
    if (std::exchange(m_draft, std::nullopt))
        m_document.announceClassroom();
}

void PracticePlay::check() {
    if (const auto error = m_draft ? reply(replyText(*m_draft)) : std::nullopt)
        m_document.refuse(*error);
}

std::optional<Error> PracticePlay::reply(const std::string& typed) {
    constexpr std::size_t triesBeforeSolution = 2;
    Attempt& present = m_attempts.back();
    if (auto error = present.reply(typed))
        return error;
    if (present.tries().size() >= triesBeforeSolution)
        noteSolutionSeen();
    if (std::exchange(m_draft, std::nullopt) != present.latest()->response)
        m_draftTail.reset();
    m_document.playback().stop();
    m_document.announceClassroom();
    bringIntoView(m_document, figure());
    return std::nullopt;
}

void PracticePlay::noteSolutionSeen() {
    if (m_isOn && !attempt().isClosed())
        m_attempts.back().showSolution();
}

void PracticePlay::showSteps() {
    if (const Algorithm* algorithm = findAlgorithm(exercise()->algorithm))
        m_document.playback().show(*algorithm, 0);
    else
        m_showsWorking = true;
    noteSolutionSeen();
    m_document.announceClassroom();
}

Figure PracticePlay::figure() const {
    Figure figure;
    if (exercise()->asks == Asks::Cells)
        figure.add(cellBackdrop(fieldOf(*exercise())));
    if (m_document.playback().isRunning())
        return figure;
    if (attempt().isClosed())
        figure.append(solutionFigure(*exercise()));
    const std::optional<Attempt::Try>& latest = attempt().latest();
    if (m_draft || (latest && !latest->marking.isRight)) {
        Exercise drawn = *exercise();
        drawn.tail = m_draftTail.value_or(drawn.tail);
        figure.append(
            responseFigure(drawn, m_draft ? *m_draft : latest->response, Ink::Purple, tr("yours")));
    }
    return figure;
}

} // namespace chalkline
