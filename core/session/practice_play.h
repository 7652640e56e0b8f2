#pragma once

#include "core/classroom/attempt.h"

namespace chalkline {

class Document;

/// A student working through a round of exercises. The document holds each one's scene, and refuses
/// edits. Only a first try scores; a second wrong one brings the solution.
class PracticePlay {
public:
    static constexpr std::size_t questionsInRound = 10;

    explicit PracticePlay(Document& document) : m_document(document) {}

    /// Null unless practising.
    const Exercise* exercise() const { return m_isOn ? &attempt().exercise() : nullptr; }
    /// Null for the questions of a lesson's page.
    const PracticeTopic* topic() const { return m_topic; }
    std::uint64_t seed() const { return m_seed; }
    /// Those so far. The last is the one on show.
    const std::vector<Attempt>& attempts() const { return m_attempts; }
    const Attempt& attempt() const { return m_attempts.back(); }
    std::size_t count() const { return m_exercises.size(); }
    std::vector<Replies> replies() const;

    std::size_t rightCount() const;
    /// One that is skipped, or whose solution is looked at, counts as missed.
    std::size_t markedCount() const;
    /// Then it is time for the summary.
    bool isFinished() const { return m_isFinished; }

    /// The exercises are those of the worksheet with the same seed. Both go on from `replies`.
    void start(const PracticeTopic& topic, std::uint64_t seed,
               const std::vector<Replies>& replies = {});
    void startSet(std::vector<Exercise> exercises, const std::vector<Replies>& replies);
    /// After the last question it finishes.
    void next();
    void finish();
    void stop() { m_isOn = false; }

    /// What has been drawn, and not checked yet. An arrow may start anywhere.
    const std::optional<Response>& draft() const { return m_draft; }
    void setDraft(Response response, Vec2 tail = {});
    /// For when the student types in its place.
    void dropDraft();
    /// Replies with the draft, if there is one.
    void check();
    std::optional<Error> reply(const std::string& typed);

    /// In the stepper or, where that has no way through the exercise, as its lines of working.
    void showSteps();
    bool showsWorking() const { return m_showsWorking; }
    /// The document calls this when a step is shown.
    void noteSolutionSeen();

    /// The draft or the reply and, once the question is closed, the right construction.
    Figure figure() const;

private:
    void begin(std::vector<Exercise> exercises, const std::vector<Replies>& replies);
    void pose();

    Document& m_document;
    bool m_isOn = false;
    bool m_isFinished = false;
    const PracticeTopic* m_topic = nullptr;
    std::uint64_t m_seed = 0;
    std::vector<Exercise> m_exercises;
    std::vector<Attempt> m_attempts;
    std::optional<Response> m_draft;
    std::optional<Vec2> m_draftTail;
    bool m_showsWorking = false;
};

} // namespace chalkline
