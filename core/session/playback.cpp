#include "core/session/playback.h"

#include "core/numbers/sentence.h"
#include "core/scene/challenge.h"
#include "core/session/document.h"
#include "core/teaching/checking/failure_scene.h"
#include "core/topics/in_focus.h"

#include <utility>

namespace chalkline {

namespace {

bool areAllThere(const std::vector<ObjectPtr>& objects) {
    return !objects.empty() && std::find(objects.begin(), objects.end(), nullptr) == objects.end();
}

} // namespace

Playback::Playback(const Document& document) : m_document(document) {}

bool Playback::canAsk(Question question) const {
    if (question == Question::Bounce && hidesPreview(m_document.scene()))
        return false;
    return areAllThere(objectsFor(question, m_document.focus()));
}

/// Of a topic that waits to be asked, only while it is.
bool Playback::suits(Question question) const {
    const Topic* asked = askedTopicOf(m_document.focus());
    const Topic& topic = topicWithQuestion(question);
    return canAsk(question) && (asked ? asked == &topic : !topic.waitsToBeAsked);
}

void Playback::follow() {
    const auto isGone = [&](const ObjectPtr& object) {
        return object && !m_document.scene().find(object->id);
    };
    if (std::any_of(m_inputs.objects.begin(), m_inputs.objects.end(), isGone))
        m_isPlaying = false;
    const std::string& asked = m_document.focus().askedTopic;
    const bool isAskedAnew = std::exchange(m_askedTopic, asked) != asked;
    if (m_interrupted && canAsk(m_interrupted->first)) {
        const auto [question, position] = *m_interrupted;
        reset();
        m_question = question;
        m_position = m_furthest = position;
        m_isRunning = true;
    } else if (!canAsk(m_question) ||
               ((isAskedAnew || !(m_isRunning || m_isChosen)) && !suits(m_question))) {
        const auto interrupted = isAskedAnew   ? std::nullopt
                                 : m_isRunning ? std::optional(std::pair(m_question, m_position))
                                               : m_interrupted;
        reset();
        m_interrupted = interrupted;
        const std::vector<QuestionForm>& forms = questionTable();
        const auto other = std::find_if(forms.begin(), forms.end(), [&](const QuestionForm& form) {
            return suits(form.question);
        });
        m_question = (other == forms.end() ? forms.front() : *other).question;
    }

    Inputs inputs{objectsFor(m_question, m_document.focus()), m_document.notation(),
                  m_document.scene().settings.cellSize};
    if (!formOf(m_question).roles.empty())
        inputs.viewpoint = m_document.scene().settings.view.viewpoint;
    const Ray* ray = inputs.objects[0] ? inputs.objects[0]->as<Ray>() : nullptr;
    const bool dependsOnEverything = (ray && ray->endless) || formOf(m_question).readsWholeScene;
    if (inputs != m_inputs || dependsOnEverything) {
        m_inputs = std::move(inputs);
        invalidate();
        if (m_guest && m_chosen >= columns().size())
            m_chosen = 0;
    }
}

std::vector<ObjectPtr> Playback::thumbnailObjects() const {
    return chalkline::thumbnailObjects(m_question, objects(), m_document.scene());
}

void Playback::reset() {
    m_interrupted.reset();
    m_moment = {};
    m_isEnlarged = m_isChosen = false;
    m_position = m_furthest = m_chosen = 0;
    m_isRunning = m_isPlaying = false;
    m_progress = 1;
    invalidate();
}

void Playback::resetForNewScene() {
    m_showsPitfalls = false;
    reset();
}

void Playback::invalidate() {
    m_columns.reset();
    m_guessing.forget();
    ++m_generation;
}

void Playback::prepare(Question question) {
    if (!canAsk(question))
        return;
    m_question = question;
    reset();
    m_isChosen = true;
    follow();
    moved();
}

void Playback::setQuestion(Question question) {
    if (!canAsk(question))
        return;
    prepare(question);
    seek(0);
}

void Playback::show(const Algorithm& algorithm, std::size_t position) {
    if (!canAsk(algorithm.question))
        return;
    m_showsPitfalls = algorithm.isPitfall;
    setQuestion(algorithm.question);
    for (std::size_t i = 0; i < columns().size(); ++i)
        if (columns()[i].algorithm == &algorithm)
            m_chosen = i;
    seek(position);
}

void Playback::setShowsPitfalls(bool shows) {
    m_showsPitfalls = shows;
    invalidate();
    if (m_chosen >= columns().size())
        m_chosen = 0;
    moved();
}

bool Playback::hasPitfalls() const {
    return std::any_of(algorithmTable().begin(), algorithmTable().end(),
                       [&](const Algorithm& algorithm) {
                           return algorithm.isPitfall && algorithm.question == m_question;
                       });
}

void Playback::invite(GuestMethod guest) {
    invalidate();
    m_guest = std::make_shared<const GuestMethod>(std::move(guest));
    setQuestion(m_guest->algorithm.question);
    choose(columns().size() - 1);
    last();
}

void Playback::setMoment(BallMoment moment) {
    m_moment = {moment.kind, std::clamp<std::size_t>(moment.number, 1, BallMoment::greatestNumber)};
    invalidate();
    seek(m_position);
}

Subject Playback::subject() const {
    return {m_inputs.objects,
            m_document.scene(),
            m_document.view(),
            m_inputs.notation,
            m_document.balls().setup().framesPerSecond,
            formOf(m_question).stepBudget,
            m_moment};
}

void Playback::setEnlarged(bool isEnlarged) {
    m_isEnlarged = isEnlarged;
    moved();
}

void Playback::setPredicting(bool isOn) {
    m_guessing.setOn(isOn);
    m_isPlaying = false;
    moved();
}

bool Playback::stopsToAsk() {
    if (columns().empty() || !m_guessing.askBefore(*columns().at(m_chosen).trace, position() + 1))
        return false;
    m_isRunning = true;
    m_isPlaying = false;
    return true;
}

void Playback::guess(std::size_t choice) {
    if (!m_guessing.asked())
        return;
    Guessing answered = m_guessing;
    answered.answer(choice);
    moveTo(position() + 1, Arrival::Eased);
    m_guessing = std::move(answered);
    moved();
}

bool Playback::guessAt(Vec2 at) {
    const Prediction* asked = m_guessing.asked();
    for (std::size_t i = 0; asked && i < asked->choices.size(); ++i) {
        if (asked->choices[i].place.contains(at)) {
            guess(i);
            return true;
        }
    }
    return false;
}

const std::vector<Playback::Column>& Playback::columns() const {
    if (m_columns)
        return *m_columns;
    m_columns.emplace();
    if (!areAllThere(m_inputs.objects) || !canAsk(m_question))
        return *m_columns;
    // An exercise is worked by one method, without its rivals.
    const Exercise* exercise = m_document.practice().exercise();
    const Algorithm* only = exercise ? findAlgorithm(exercise->algorithm) : nullptr;
    for (const Algorithm& algorithm : algorithmTable())
        if (only && only->question == m_question
                ? &algorithm == only
                : algorithm.question == m_question && (m_showsPitfalls || !algorithm.isPitfall))
            m_columns->push_back({&algorithm, traceOf(algorithm, subject())});
    const auto hasShape = [](const ObjectPtr& object, const Shape& shape) {
        return object->shape == shape;
    };
    if (m_guest && m_guest->algorithm.question == m_question &&
        std::equal(objects().begin(), objects().end(), m_guest->shapes.begin(),
                   m_guest->shapes.end(), hasShape))
        m_columns->push_back({&m_guest->algorithm, m_guest->trace()});
    return *m_columns;
}

void Playback::choose(std::size_t column) {
    if (column >= columns().size())
        return;
    if (std::exchange(m_chosen, column) != column)
        m_guessing.forget();
    m_isRunning = true;
    moved();
}

const Algorithm& Playback::chosenAlgorithm() const {
    const Algorithm& own = *columns().at(m_chosen).algorithm;
    return own.trace ? own : *columns().front().algorithm;
}

std::size_t Playback::size() const {
    std::size_t longest = 0;
    for (const Column& column : columns())
        longest = std::max(longest, column.trace->size());
    return longest;
}

std::size_t Playback::position() const {
    return std::min(m_position, std::max<std::size_t>(size(), 1) - 1);
}

std::string Playback::positionText() const {
    return sentence(tr("Step {0} of {1}"), groupedText(position()),
                    groupedText(std::max<std::size_t>(size(), 1) - 1));
}

void Playback::moveTo(std::size_t position, Arrival arrival) {
    if (size() == 0)
        return;
    m_interrupted.reset();
    m_guessing.forget();
    const std::size_t before = this->position();
    m_position = std::min(position, size() - 1);
    m_furthest = std::max(m_furthest, m_position);
    m_isRunning = true;
    m_isPlaying = m_isPlaying && m_position + 1 < size();
    const bool eases =
        arrival == Arrival::Eased && m_position != before && m_document.options().animatesSteps;
    m_progress = eases ? 0 : 1;
    m_arrivedAt = m_document.now();
    moved();
}

void Playback::seek(std::size_t position) {
    m_isPlaying = false;
    moveTo(position, Arrival::AtOnce);
}

void Playback::forward() {
    m_isPlaying = false;
    if (stopsToAsk())
        return moved();
    moveTo(position() + 1, Arrival::Eased);
}

void Playback::back() {
    seek(std::max<std::size_t>(position(), 1) - 1);
}

void Playback::togglePlay() {
    m_isPlaying = !m_isPlaying && size() > 0;
    if (!m_isPlaying)
        seek(position());
    else if (stopsToAsk())
        moved();
    else if (position() + 1 == size())
        moveTo(0, Arrival::AtOnce);
    else
        moveTo(position() + 1, Arrival::Eased);
}

void Playback::stop() {
    const std::size_t chosen = m_chosen;
    reset();
    m_chosen = chosen;
    moved();
}

void Playback::setSpeed(double speed) {
    m_speed = speed;
    m_arrivedAt = m_document.now();
    m_progress = 1;
    moved();
}

double Playback::secondsPerStep() const {
    constexpr double readingSeconds = 1.5;
    return readingSeconds / m_speed;
}

void Playback::tick() {
    constexpr double longestEaseSeconds = 0.45;
    const double elapsed = m_document.now() - m_arrivedAt;
    if (m_isPlaying && elapsed >= secondsPerStep()) {
        if (stopsToAsk())
            return moved();
        const auto steps =
            m_guessing.isOn() ? 1 : static_cast<std::size_t>(elapsed / secondsPerStep());
        return moveTo(position() + steps, steps == 1 ? Arrival::Eased : Arrival::AtOnce);
    }
    if (m_progress < 1) {
        const double duration =
            m_isPlaying ? std::min(longestEaseSeconds, 0.6 * secondsPerStep()) : longestEaseSeconds;
        const double t = std::min(elapsed / duration, 1.0);
        m_progress = t * t * (3 - 2 * t);
        eased();
    }
}

BallMoment momentOfKind(BallMoment::Kind kind, const Document& document) {
    const BallRun* run = document.balls().run();
    return {kind, run && kind == BallMoment::Kind::Frame ? run->frame() : 1};
}

} // namespace chalkline
