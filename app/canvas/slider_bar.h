#pragma once

#include "core/session/document.h"
#include "core/session/view.h"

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

    void display(const std::vector<SliderView>& sliders);
    /// The part of the canvas that it lies on.
    Box covered() const;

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
    void display(SliderRow& row, const SliderView& slider);
    void slide(const SliderRow& row, int position);

    Document& m_document;
    QVBoxLayout* m_column;
    std::vector<SliderRow> m_rows;
};

} // namespace chalkline
