#pragma once

#include <QWidget>

class QComboBox;
class QToolButton;

namespace chalkline {

class BallPlay;
class TextLine;
struct Notation;

/// The numbers of one impact, which is also drawn on the canvas while this page shows.
class ImpactsPage : public QWidget {
    Q_OBJECT

public:
    explicit ImpactsPage(BallPlay& balls);

    void refresh(const Notation& notation);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void listMethods();

    BallPlay& m_balls;
    QComboBox* m_methods;
    QToolButton* m_earlier;
    QToolButton* m_later;
    TextLine* m_title;
    std::vector<std::pair<TextLine*, TextLine*>> m_rows;
};

} // namespace chalkline
