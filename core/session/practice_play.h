#pragma once

#include "core/classroom/marking.h"

namespace chalkline {

class Document;

/// A student working through exercises. The document holds each one's scene, and refuses edits.
class PracticePlay {
public:
    explicit PracticePlay(Document& document) : m_document(document) {}

    /// Null unless practising.
    const Exercise* exercise() const { return m_topic ? &m_exercises.back() : nullptr; }
    const PracticeTopic& topic() const { return *m_topic; }
    std::uint64_t seed() const { return m_seed; }
    std::size_t number() const { return m_exercises.size(); }
    std::size_t rightCount() const { return m_rightCount; }
    std::size_t markedCount() const { return m_markedCount; }

    /// The exercises are those of the worksheet with the same seed.
    void start(const PracticeTopic& topic, std::uint64_t seed);
    void next();
    void stop() { m_topic = nullptr; }

    /// What has been drawn or typed. An arrow may start anywhere.
    const std::optional<Response>& draft() const { return m_draft; }
    void setDraft(Response response, Vec2 tail = {});
    /// Only the first try at an exercise counts towards the score.
    void check();
    const std::optional<Marking>& marking() const { return m_marking; }
    /// In the stepper or, where that has no way through the exercise, as its lines of working.
    void showSteps();
    bool showsWorking() const { return m_showsWorking; }
    /// Counts an untried exercise as missed: it was skipped, or a step of it has been shown.
    void forfeitScore();

    /// The draft and, once it is marked, the right construction.
    Figure figure() const;

private:
    Document& m_document;
    const PracticeTopic* m_topic = nullptr;
    std::uint64_t m_seed = 0;
    std::vector<Exercise> m_exercises;
    std::optional<Response> m_draft;
    Vec2 m_draftTail;
    std::optional<Marking> m_marking;
    bool m_isCounted = false;
    bool m_showsWorking = false;
    std::size_t m_rightCount = 0;
    std::size_t m_markedCount = 0;
};

} // namespace chalkline
