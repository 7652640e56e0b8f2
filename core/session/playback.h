#pragma once

#include "core/session/guessing.h"
#include "core/session/signal.h"
#include "core/teaching/steps/algorithm_table.h"
#include "core/teaching/steps/listing.h"

namespace chalkline {

class Document;
struct GuestMethod;

/// Which question is being stepped through, and how far. It follows the objects in focus: when they
/// change, the traces are made again and the position stays.
class Playback {
public:
    struct Column {
        const Algorithm* algorithm;
        std::unique_ptr<Trace> trace;
    };

    explicit Playback(const Document& document);

    /// The document calls these before it tells anyone else of a change.
    void follow();
    void reset();
    /// The pitfalls go too.
    void resetForNewScene();

    Question question() const { return m_question; }
    /// Makes it the question, if the scene allows. `setQuestion` also starts its run.
    void prepare(Question question);
    void setQuestion(Question question);
    bool canAsk(Question question) const;
    /// Starts a run of its question, with this method drawn, if the scene allows.
    void show(const Algorithm& algorithm, std::size_t position);
    const std::vector<ObjectPtr>& objects() const { return m_inputs.objects; }

    std::vector<ObjectPtr> thumbnailObjects() const;

    bool showsPitfalls() const { return m_showsPitfalls; }
    void setShowsPitfalls(bool shows);

    bool hasPitfalls() const;

    /// Adds a column, and starts a run with it. It is there while the objects are those it knows.
    void invite(GuestMethod guest);

    /// For a ball.
    BallMoment moment() const { return m_moment; }
    void setMoment(BallMoment moment);

    /// All that the question's traces are made from.
    Subject subject() const;

    /// One for each method, or none if the scene lacks what the question takes.
    const std::vector<Column>& columns() const;

    /// Goes up each time that the traces are made again.
    std::size_t generation() const { return m_generation; }

    /// The column that is drawn on the canvas.
    std::size_t chosen() const { return m_chosen; }
    void choose(std::size_t column);
    /// One of the table's, so the first column stands in for a guest. There must be columns.
    const Algorithm& chosenAlgorithm() const;

    /// Then the chosen column has all the room.
    bool isEnlarged() const { return m_isEnlarged; }
    void setEnlarged(bool isEnlarged);

    /// While it is on, going forward first asks what the chosen method will do.
    const Guessing& guessing() const { return m_guessing; }
    void setPredicting(bool isOn);
    void guess(std::size_t choice);
    /// False if no choice lies at this place in the scene.
    bool guessAt(Vec2 at);

    /// The steps of the longest trace. A shorter one rests on its last.
    std::size_t size() const;
    std::size_t position() const;
    std::size_t positionIn(const Trace& trace) const {
        return std::min(m_position, trace.size() - 1);
    }
    std::size_t furthestIn(const Trace& trace) const {
        return std::min(m_furthest, trace.size() - 1);
    }

    /// "Step 3 of 6".
    std::string positionText() const;

    /// From the first use of the transport until `stop`. Only then is a step drawn on the canvas.
    bool isRunning() const { return m_isRunning; }
    bool isPlaying() const { return m_isPlaying; }
    bool isMoving() const { return m_isPlaying || m_progress < 1; }

    void seek(std::size_t position);
    void forward();
    void back();
    void first() { seek(0); }
    void last() { seek(size()); }
    void togglePlay();
    void stop();

    /// 1 is a pace at which the sentences can be read.
    double speed() const { return m_speed; }
    void setSpeed(double speed);

    /// How far the step has arrived, eased, from 0 to 1.
    double progress() const { return m_progress; }

    /// Catches up with the document's clock.
    void tick();

    Signal<> moved;
    /// Only `progress` has changed.
    Signal<> eased;

private:
    struct Inputs {
        std::vector<ObjectPtr> objects;
        Notation notation;
        double cellSize = 0;
        Viewpoint viewpoint; ///< For a question in space.

        bool operator==(const Inputs&) const = default;
    };

    enum class Arrival { AtOnce, Eased };

    bool suits(Question question) const;
    void moveTo(std::size_t position, Arrival arrival);
    void invalidate();
    bool stopsToAsk();
    double secondsPerStep() const;

    const Document& m_document;
    Question m_question = Question::Inside;
    /// The run that an edit took the objects from. It comes back with them, as after an undo.
    std::optional<std::pair<Question, std::size_t>> m_interrupted;
    std::string m_askedTopic;
    bool m_isChosen = false; ///< By the user or a lesson, and not for want of another.
    bool m_showsPitfalls = false;
    bool m_isEnlarged = false;
    BallMoment m_moment;
    Guessing m_guessing;
    std::shared_ptr<const GuestMethod> m_guest;
    Inputs m_inputs;
    mutable std::optional<std::vector<Column>> m_columns; ///< Made when they are first asked for.
    std::size_t m_generation = 0;
    std::size_t m_chosen = 0;
    std::size_t m_position = 0; ///< May be past the end while a drag makes the traces shorter.
    std::size_t m_furthest = 0;
    bool m_isRunning = false;
    bool m_isPlaying = false;
    double m_speed = 1;
    double m_progress = 1;
    double m_arrivedAt = 0;
};

/// The first impact, or else the frame that the balls' run has reached.
BallMoment momentOfKind(BallMoment::Kind kind, const Document& document);

} // namespace chalkline
