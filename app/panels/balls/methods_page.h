#pragma once

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QSlider;

namespace chalkline {

class BallPlay;
class Callout;
class EnergyPlot;
class TextLine;
struct Notation;

/// Chooses the methods and the frame rate, and shows how each method is getting on.
class MethodsPage : public QWidget {
    Q_OBJECT

public:
    explicit MethodsPage(BallPlay& balls);

    void refresh(const Notation& notation);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct MethodRow {
        QCheckBox* box;
        TextLine* position;
        TextLine* speed;
        TextLine* bounces;
        TextLine* symptom;
    };

    QLayout* makeTable();
    void takeChoice();

    BallPlay& m_balls;
    QSlider* m_rate;
    TextLine* m_rateText;
    QGridLayout* m_table = nullptr;
    std::vector<MethodRow> m_rows;
    EnergyPlot* m_plot;
    Callout* m_callout;
    TextLine* m_findings;
};

} // namespace chalkline
