#pragma once

#include "core/classroom/lesson.h"

#include <QDialog>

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

private:
    void judgeCheck();

    LessonPage m_page;
    QLineEdit* m_lessonTitle;
    QLineEdit* m_title;
    QPlainTextEdit* m_text;
    QLineEdit* m_task;
    QComboBox* m_check;
    QLineEdit* m_praise;
    TextLine* m_verdict;
    QPushButton* m_accept;
};

} // namespace chalkline
