#include "app/canvas/close_up.h"

#include "app/export/picture_painter.h"
#include "app/widgets/look.h"

#include <QPainter>

namespace chalkline {

CloseUp::CloseUp(QWidget* canvas) {
    setParent(canvas);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void CloseUp::display(const std::optional<CloseUpView>& closeUp, YAxis yAxis) {
    if (!closeUp)
        return hide();
    FigureView::display(closeUp->figure, yAxis, closeUp->shown);
    setGeometry(toQRect(closeUp->place).toRect());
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
