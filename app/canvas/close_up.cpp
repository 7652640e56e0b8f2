#include "app/canvas/close_up.h"

#include "app/widgets/look.h"
#include "core/session/playback.h"

#include <QPainter>

namespace chalkline {

CloseUp::CloseUp(QWidget* canvas) {
    setParent(canvas);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void CloseUp::display(const Playback& playback, const Camera& camera) {
    constexpr std::size_t firstStepAtWall = 2;
    constexpr int margin = 8;
    if (!playback.isRunning() || playback.question() != Question::Bounce)
        return hide();
    const Trace& trace = *playback.columns().at(playback.chosen()).trace;
    const std::size_t step = playback.positionIn(trace);
    const chalkline::Box shown = trace.frame(step);
    const auto side = static_cast<int>(std::min(camera.size.x / 3, camera.size.y / 2));
    if (step < firstStepAtWall || shown.size().x * camera.scale > side * 0.8)
        return hide();

    FigureView::display(thumbnailFigure(trace, step, playback.thumbnailObjects()), camera.yAxis,
                        shown);
    const bool isContactOnLeft = camera.toPage(shown.centre()).x < camera.size.x / 2;
    setGeometry(isContactOnLeft ? parentWidget()->width() - side - margin : margin, margin, side,
                side);
    show();
}

void CloseUp::paintEvent(QPaintEvent* event) {
    QPainter(this).fillRect(rect(), look::paper);
    FigureView::paintEvent(event);
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 24, look::chrome);
    painter.setPen(look::muted);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.drawText(rect().adjusted(8, 5, 0, 0), tr("Close-up"));
}

} // namespace chalkline
