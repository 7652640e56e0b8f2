#pragma once

#include <QWidget>

class QSlider;
class QToolButton;

namespace chalkline {

class BallPlay;
class TextLine;

/// Reset, back, run and forward for the balls, with a scrubber, the time and slow motion.
class RunTransport : public QWidget {
    Q_OBJECT

public:
    explicit RunTransport(BallPlay& balls);

    void refresh();

private:
    QToolButton* addButton(const QString& icon, const QString& name, const QString& keys,
                           void (BallPlay::*command)());

    BallPlay& m_balls;
    QToolButton* m_reset;
    QToolButton* m_back;
    QToolButton* m_play;
    QSlider* m_scrubber;
    TextLine* m_time;
    QToolButton* m_speed;
};

} // namespace chalkline
