#pragma once

#include "core/drawing/camera.h"
#include "core/drawing/figure.h"

#include <QWidget>

namespace chalkline {

/// A small picture of a figure, fitted to the widget.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(double margin = 6);

    /// `frame` is the part of the scene to show. If it is empty, the whole figure is.
    void display(Figure figure, YAxis yAxis, Box frame = {});

    const Figure& figure() const { return m_figure; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Figure m_figure;
    Box m_frame;
    YAxis m_yAxis = YAxis::Up;
    double m_margin;
};

} // namespace chalkline
