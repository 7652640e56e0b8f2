#include "core/session/slider_motion.h"

#include "core/session/editing.h"
#include "core/text/words.h"

#include <utility>

namespace chalkline {

namespace {

constexpr double secondsPerSweep = 6;

const Slider* sliderIn(const Scene& scene, ObjectId id) {
    const ObjectPtr object = scene.find(id);
    return object ? object->as<Slider>() : nullptr;
}

/// A whole turn goes round and round. Anything else goes there and back.
double fractionAfter(double sweeps, const Slider& slider) {
    if (slider.isAngle && slider.max - slider.min == 360)
        return std::fmod(sweeps, 1);
    return 1 - std::abs(1 - std::fmod(sweeps, 2));
}

} // namespace

SliderMotion::SliderMotion(Document& document) : m_document(document) {}

bool SliderMotion::isAnimating(ObjectId id) const {
    return m_moving.contains(id) && m_moving.at(id).startedAt;
}

bool SliderMotion::isAnimating() const {
    return std::any_of(m_moving.begin(), m_moving.end(),
                       [](const auto& entry) { return entry.second.startedAt.has_value(); });
}

bool SliderMotion::canMove(ObjectId id) const {
    return sliderIn(m_document.committed(), id) &&
           !m_document.lesson().isGiven(*m_document.committed().find(id));
}

void SliderMotion::drag(ObjectId id, double value) {
    if (!canMove(id))
        return;
    m_moving[id] = {value};
    moved();
}

void SliderMotion::animate(ObjectId id) {
    if (!canMove(id))
        return;
    const Slider* slider = sliderIn(m_document.committed(), id);
    m_moving[id] = {slider->value, m_document.now() - fractionOf(*slider) * secondsPerSweep};
    moved();
}

void SliderMotion::settle(ObjectId id) {
    const auto entry = m_moving.extract(id);
    if (entry.empty())
        return;
    Editing(m_document).change(id, tr("Move a slider"), [&](Object& object) {
        std::get<Slider>(object.shape).value = entry.mapped().value;
    });
    moved();
}

void SliderMotion::settleAll() {
    while (!m_moving.empty())
        settle(m_moving.begin()->first);
}

void SliderMotion::releaseChanged(const Scene& before, const Scene& after) {
    std::erase_if(m_moving, [&](const auto& entry) {
        const Slider* now = sliderIn(after, entry.first);
        return !now || after.find(entry.first)->hidden || *now != *sliderIn(before, entry.first);
    });
}

void SliderMotion::applyTo(Scene& scene) const {
    for (const auto& [id, motion] : m_moving) {
        if (const Slider* resting = sliderIn(scene, id)) {
            Slider slider = *resting;
            slider.value = motion.value;
            scene.setShape(id, slider);
        }
    }
}

void SliderMotion::tick() {
    bool hasMoved = false;
    for (auto& [id, motion] : m_moving) {
        if (!motion.startedAt)
            continue;
        const Slider& slider = *sliderIn(m_document.committed(), id);
        const double value =
            valueAt(slider, fractionAfter((m_document.now() - *motion.startedAt) / secondsPerSweep,
                                          slider));
        hasMoved = std::exchange(motion.value, value) != value || hasMoved;
    }
    if (hasMoved)
        moved();
}

} // namespace chalkline
