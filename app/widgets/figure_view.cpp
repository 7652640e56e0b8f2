#include "app/widgets/figure_view.h"

#include "app/export/fonts.h"
#include "app/export/picture_painter.h"
#include "core/drawing/layout.h"

#include <QPainter>

namespace chalkline {

FigureView::FigureView(double margin) : m_margin(margin) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setMinimumHeight(32);
}

void FigureView::display(Figure figure, YAxis yAxis, Box frame) {
    m_figure = std::move(figure);
    m_frame = frame;
    m_yAxis = yAxis;
    update();
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    static const Theme theme = thumbnailOf(lightTheme());
    Camera camera{.size = {static_cast<double>(width()), static_cast<double>(height())},
                  .yAxis = m_yAxis};
    camera.fit(m_frame.isEmpty() ? boundsOf(m_figure) : m_frame, m_margin);
    QPainter painter(this);
    paintPicture(painter,
                 chalkline::layout(m_figure, {camera, theme, bundledMetrics()}, Backdrop::Blank));
}

} // namespace chalkline
