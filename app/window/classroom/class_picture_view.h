#pragma once

#include "core/pages/class_picture.h"

#include <QWidget>

class QComboBox;

namespace chalkline {

/// All the class's answers to one page, with no names, to put on a projector.
class ClassPictureView : public QWidget {
    Q_OBJECT

public:
    /// Both must outlive it.
    ClassPictureView(const Lesson& lesson, const std::vector<StudentMarks>& students);

    void showPage(std::size_t index);

private:
    class Slide;

    void refresh();

    const Lesson& m_lesson;
    const std::vector<StudentMarks>& m_students;
    QComboBox* m_pages;
    QComboBox* m_tries;
    Slide* m_slide;
};

} // namespace chalkline
