#pragma once

#include "core/classroom/lesson.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace chalkline {

class TextLine;

/// Asks for the words of a page. It deletes itself when it closes.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    CaptureDialog(LessonPage page, const std::string& lessonTitle, QWidget* window);

    LessonPage page() const;
    std::string lessonTitle() const;
    void untickAllBut(const std::vector<PanelId>& panels);

private:
    QLayout* makePanelChoices();
    void judgeCheck();

    LessonPage m_page;
    QLineEdit* m_lessonTitle;
    QLineEdit* m_title;
    QPlainTextEdit* m_text;
    QLineEdit* m_task;
    QComboBox* m_check;
    QLineEdit* m_praise;
    QList<QCheckBox*> m_panels; ///< One for each of `m_page.panels`.
    TextLine* m_verdict;
    QPushButton* m_accept;
};

} // namespace chalkline
