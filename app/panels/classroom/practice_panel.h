#pragma once

#include "app/panels/panel.h"
#include "core/session/question.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace chalkline {

class Callout;
class ProseView;

/// A question, be it a lesson's own or one of Practice; a place to answer it; and what that shows.
class PracticePanel : public Panel {
    Q_OBJECT

public:
    explicit PracticePanel(Document& document);

protected:
    void refresh(Changes changes) override;
    bool isRelevant() const override {
        return document().practice().exercise() || document().lesson().attempt();
    }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPushButton* addButton(QLayout& row, const QString& text, const std::function<void()>& act);
    void displayChoices(const std::vector<QuestionView::Choice>& choices);
    void check(const std::string& typed);
    void say(const Message& message);
    void askForHeight();

    std::string m_key; ///< Of the question on show.
    QToolButton* m_leave;
    ProseView* m_prompt;
    QLineEdit* m_answer;
    QLabel* m_unit;
    QWidget* m_typing;
    QWidget* m_choices;
    Callout* m_callout;
    TextLine* m_remark;
    TextLine* m_score;
    ProseView* m_working;
    QPushButton* m_show;
    QPushButton* m_onward;
};

} // namespace chalkline
