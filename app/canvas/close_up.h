#pragma once

#include "app/widgets/figure_view.h"

namespace chalkline {

class Playback;

/// A magnified corner of the canvas. A ball is small, and its steps happen on its rim.
class CloseUp : public FigureView {
    Q_OBJECT

public:
    explicit CloseUp(QWidget* canvas);

    /// It hides unless a ball's contact is being stepped through, and is too small to see.
    void display(const Playback& playback, const Camera& camera);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace chalkline
