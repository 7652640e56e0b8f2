#include "app/widgets/figure_view.h"

#include "app/export/fonts.h"
#include "app/export/picture_painter.h"
#include "app/widgets/look.h"
#include "core/drawing/layout.h"

#include <QPainter>

namespace chalkline {

FigureView::FigureView(double margin) : m_margin(margin) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setMinimumHeight(36);
}

void FigureView::display(Figure figure, YAxis yAxis, Box frame) {
    m_figure = std::move(figure);
    m_frame = frame;
    m_yAxis = yAxis;
    update();
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = thumbnailOf(look::theme());
    Camera camera{.size = {static_cast<double>(width()), static_cast<double>(height())},
                  .yAxis = m_yAxis};
    camera.fit(m_frame.isEmpty() ? boundsOf(m_figure) : m_frame, m_margin);
    QPainter painter(this);
    const Sheet sheet{camera, theme, bundledMetrics()};
    std::span<const Mark> marks = m_figure.marks;
    if (const auto* region = marks.empty() ? nullptr : std::get_if<mark::Region>(marks.data())) {
        paintBackdrop(painter, *region, sheet);
        marks = marks.subspan(1);
    }
    paintPicture(painter, layoutMarks(marks, sheet));
}

void FigureView::paintBackdrop(QPainter& painter, const mark::Region& region, const Sheet& sheet) {
    if (m_backdrop.region != region || m_backdrop.camera != sheet.camera ||
        m_backdrop.theme != look::themeId() ||
        m_backdrop.pixmap.devicePixelRatio() != devicePixelRatio()) {
        m_backdrop = {region, sheet.camera, QPixmap(size() * devicePixelRatio()), look::themeId()};
        m_backdrop.pixmap.setDevicePixelRatio(devicePixelRatio());
        m_backdrop.pixmap.fill(Qt::transparent);
        QPainter offscreen(&m_backdrop.pixmap);
        paintPicture(offscreen, layoutMarks(std::array{Mark(region)}, sheet));
    }
    painter.drawPixmap(0, 0, m_backdrop.pixmap);
}

} // namespace chalkline
