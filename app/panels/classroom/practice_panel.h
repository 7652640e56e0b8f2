#pragma once

#include "app/panels/panel.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace chalkline {

class Callout;

/// An exercise, a place to answer it, and what the answer shows.
class PracticePanel : public Panel {
    Q_OBJECT

public:
    explicit PracticePanel(Document& document);

protected:
    void refresh(Changes changes) override;
    bool isRelevant() const override { return document().practice().exercise() != nullptr; }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPushButton* addButton(QLayout& row, const QString& text, const std::function<void()>& act);
    void check();
    void say(const QString& text, const QColor& colour);

    TextLine* m_prompt;
    QLineEdit* m_answer;
    QWidget* m_typing;
    QWidget* m_verdicts;
    Callout* m_callout;
    TextLine* m_remark;
    TextLine* m_score;
    QLabel* m_working;
};

} // namespace chalkline
