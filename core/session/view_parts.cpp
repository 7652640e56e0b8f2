#include "core/session/view_parts.h"

#include "core/numbers/sentence.h"
#include "core/session/document.h"
#include "core/teaching/math_notation.h"
#include "core/teaching/object_text.h"

namespace chalkline {
namespace {

SliderView viewOfSlider(const Object& object, const Document& document) {
    const Slider& slider = *object.as<Slider>();
    const std::string name = briefName(object);
    const Shown value =
        write(asArithmetic(quantityOf(object.shape).value()), document.notation()).shown();
    return {object.id,
            name,
            sentence("{0} {1}", name, value.related()),
            inkOfObject(object),
            static_cast<int>(std::lround(fractionOf(slider) * stopCount(slider))),
            stopCount(slider),
            document.sliders().isAnimating(object.id),
            !document.sliders().canMove(object.id)};
}

} // namespace

std::vector<SliderView> slidersOf(const Document& document) {
    constexpr std::size_t mostShown = 6;
    std::vector<SliderView> sliders;
    for (const ObjectPtr& object : document.scene().objects()) {
        if (object->kind() != Kind::Slider || object->hidden || document.practice().exercise())
            continue;
        if (sliders.size() < mostShown)
            sliders.push_back(viewOfSlider(*object, document));
        else if (document.selection() == Selection::of(object->id))
            sliders.back() = viewOfSlider(*object, document);
    }
    return sliders;
}

std::optional<CloseUpView> closeUpOf(const Document& document, const Camera& camera) {
    constexpr std::size_t firstStepAtWall = 2;
    constexpr double margin = 8;
    const Playback& playback = document.playback();
    if (!playback.isRunning() || playback.question() != Question::Bounce)
        return std::nullopt;
    const Trace& trace = *playback.columns().at(playback.chosen()).trace;
    const std::size_t step = playback.positionIn(trace);
    const Box shown = trace.frame(step);
    const double side = std::floor(std::min(camera.size.x / 3, camera.size.y / 2));
    if (step < firstStepAtWall || shown.size().x * camera.scale > side * 0.8)
        return std::nullopt;
    const bool isContactOnLeft = camera.toPage(shown.centre()).x < camera.size.x / 2;
    const Vec2 corner{isContactOnLeft ? camera.size.x - side - margin : margin, margin};
    return CloseUpView{thumbnailFigure(trace, step, playback.thumbnailObjects()),
                       shown,
                       {corner, corner + Vec2{side, side}}};
}

} // namespace chalkline
