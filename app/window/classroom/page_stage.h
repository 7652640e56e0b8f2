#pragma once

#include "core/classroom/hand_in.h"
#include "core/session/view_options.h"

#include <QWidget>

class QToolButton;

namespace chalkline {

class Canvas;
class Document;
class Panel;

/// One page of a lesson as a student has it, live, in a document of its own.
class PageStage : public QWidget {
    Q_OBJECT

public:
    explicit PageStage(const ViewOptions& options);
    ~PageStage() override;

    void display(Lesson lesson, HandIn handIn, std::size_t index);
    Canvas& canvas() const { return *m_canvas; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Document& document() const;
    void fitPanels();

    Canvas* m_canvas;
    QList<Panel*> m_panels;
};

} // namespace chalkline
