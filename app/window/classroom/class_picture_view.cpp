#include "app/window/classroom/class_picture_view.h"

#include "app/export/fonts.h"
#include "app/export/picture_painter.h"
#include "app/widgets/look.h"
#include "core/teaching/object_figure.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace chalkline {

/// A page as large as fits. As a window of its own, a click or a key closes it.
class ClassPictureView::Slide : public QWidget {
public:
    using QWidget::QWidget;

    Picture picture;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), look::paper);
        if (picture.elements.empty())
            return;
        const double scale = std::min(width() / picture.size.x, height() / picture.size.y);
        painter.translate((width() - picture.size.x * scale) / 2,
                          (height() - picture.size.y * scale) / 2);
        painter.scale(scale, scale);
        paintPicture(painter, picture, Medium::Vectors);
    }
    void mousePressEvent(QMouseEvent* /*event*/) override { closeIfWindow(); }
    void keyPressEvent(QKeyEvent* /*event*/) override { closeIfWindow(); }

private:
    void closeIfWindow() {
        if (isWindow())
            close();
    }
};

ClassPictureView::ClassPictureView(const Lesson& lesson, const std::vector<StudentMarks>& students)
    : m_lesson(lesson), m_students(students), m_pages(new QComboBox), m_tries(new QComboBox),
      m_slide(new Slide) {
    m_pages->setAccessibleName(tr("Page"));
    for (std::size_t i = 0; i < lesson.pages.size(); ++i)
        if (hasClassPicture(lesson.pages[i]))
            m_pages->addItem(QString::fromStdString(labelText(pageHeading(lesson, i), 60)),
                             static_cast<int>(i));
    m_tries->setAccessibleName(tr("Which replies"));
    m_tries->addItems({tr("First replies"), tr("Last replies")});
    for (QComboBox* combo : {m_pages, m_tries})
        connect(combo, &QComboBox::currentIndexChanged, this, &ClassPictureView::refresh);
    auto* project = new QPushButton(tr("&Full screen"));
    connect(project, &QPushButton::clicked, this, [this] {
        auto* full = new Slide(this, Qt::Window);
        full->setAttribute(Qt::WA_DeleteOnClose);
        full->picture = m_slide->picture;
        full->showFullScreen();
    });
    m_slide->setObjectName("classPicture");

    auto* row = new QHBoxLayout;
    row->addWidget(m_pages, 1);
    row->addWidget(m_tries);
    row->addWidget(project);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(m_slide, 1);
    refresh();
}

void ClassPictureView::showPage(std::size_t index) {
    if (const int row = m_pages->findData(static_cast<int>(index)); row >= 0)
        m_pages->setCurrentIndex(row);
}

void ClassPictureView::refresh() {
    if (m_pages->count() == 0)
        return;
    const auto index = static_cast<std::size_t>(m_pages->currentData().toInt());
    m_tries->setEnabled(m_lesson.pages[index].ask.has_value());
    Page page =
        classPicture(m_lesson, index, m_students, static_cast<WhichTry>(m_tries->currentIndex()),
                     look::theme(), bundledMetrics());
    m_slide->picture = std::move(page.picture);
    m_slide->setAccessibleName(QString::fromStdString(page.caption));
    m_slide->update();
}

} // namespace chalkline
