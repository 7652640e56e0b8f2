#pragma once

#include "core/session/document.h"

#include <QWidget>

class QToolButton;
class QVBoxLayout;

namespace chalkline {

class Scrubber;
class TextLine;

/// The visible sliders, in the top right corner of the canvas, each with a button to animate it.
class SliderBar : public QWidget {
    Q_OBJECT

public:
    SliderBar(Document& document, QWidget* canvas);

    void refresh();
    /// How far down the canvas it reaches, or 0 while there are no sliders.
    double depth() const { return isHidden() ? 0 : geometry().bottom(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct SliderRow {
        QWidget* widget;
        TextLine* caption;
        Scrubber* track;
        QToolButton* play;
        ObjectId id{};
    };

    void addRow();
    void display(SliderRow& row, const Object& object);
    void slide(const SliderRow& row, int position);

    Document& m_document;
    QVBoxLayout* m_column;
    std::vector<SliderRow> m_rows;
};

} // namespace chalkline
