#pragma once

#include "app/files/hand_ins.h"
#include "core/session/view_options.h"

#include <QDialog>

class QPlainTextEdit;
class QTableWidget;

namespace chalkline {

class ClassPictureView;
class FileController;
class PageStage;

/// A class's marks: students against questions, the commonest mistakes, and all the answers on one
/// picture. It deletes itself when it closes.
class MarksDialog : public QDialog {
    Q_OBJECT

public:
    MarksDialog(Lesson lesson, ClassMarks marks, const ViewOptions& options, FileController& files,
                QWidget* window);

private:
    QWidget* makeStudentsTab();
    QWidget* makeMistakesTab();
    QWidget* makeUnmarkedTab() const;
    void fillStudentRow(int row, std::size_t index);
    QString headline() const;
    void showStudent();
    void saveCsv();

    Lesson m_lesson;
    ClassMarks m_marks;
    std::vector<std::size_t> m_pages; ///< Those that have a column.
    FileController& m_files;
    QTableWidget* m_table = nullptr;
    QPlainTextEdit* m_replies;
    PageStage* m_stage;
    ClassPictureView* m_picture;
};

} // namespace chalkline
