#include "app/widgets/scrubber.h"

#include <QMouseEvent>
#include <QStyle>

namespace chalkline {

Scrubber::Scrubber() : QSlider(Qt::Horizontal) {
    setFocusPolicy(Qt::TabFocus);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    constexpr int handle = 16;
    if (isSliderDown())
        setValue(QStyle::sliderValueFromPosition(
            minimum(), maximum(), qRound(event->position().x()) - handle / 2, width() - handle));
}

void Scrubber::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

} // namespace chalkline
