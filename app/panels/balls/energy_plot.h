#pragma once

#include <QWidget>

namespace chalkline {

class BallPlay;

/// Energy against time for the ball in focus, with a line for each method.
class EnergyPlot : public QWidget {
    Q_OBJECT

public:
    explicit EnergyPlot(const BallPlay& balls);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const BallPlay& m_balls;
};

} // namespace chalkline
