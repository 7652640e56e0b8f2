#pragma once

#include <QSlider>

namespace chalkline {

/// A slider that jumps to where it is pressed, as a video's does.
class Scrubber : public QSlider {
    Q_OBJECT

public:
    Scrubber();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
};

} // namespace chalkline
