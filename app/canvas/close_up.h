#pragma once

#include "app/widgets/figure_view.h"
#include "core/session/view.h"

namespace chalkline {

/// Shows a view's close-up in a corner of the canvas.
class CloseUp : public FigureView {
    Q_OBJECT

public:
    explicit CloseUp(QWidget* canvas);

    void display(const std::optional<CloseUpView>& closeUp, YAxis yAxis);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace chalkline
