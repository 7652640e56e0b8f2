#pragma once

#include "core/teaching/vector_text.h"

#include <QAbstractButton>

namespace chalkline {

class MathLine;
class TextLine;

/// A row of the Vectors panel. A click opens its working, and a right click copies it.
class MeasureRow : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr int labelShare = 31; ///< Per cent of the width.

    explicit MeasureRow(int valueCount);

    /// One for each vector, or one for the pair.
    void display(std::vector<Row> rows, const Notation& notation);

    QString label() const;
    QStringList values() const;
    std::vector<Working> working() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    std::vector<Row> m_rows;
    TextLine* m_label;
    std::vector<MathLine*> m_values;
};

} // namespace chalkline
