#pragma once

#include "core/drawing/math_layout.h"

#include "core/pages/working_layout.h"
#include <QLabel>

namespace chalkline {

/// A value, typeset on one line at the right, in the fullest of its forms that fits. Like a
/// TextLine it never moves its neighbours, and its `text` is the fullest form as plain text.
class MathLine : public QLabel {
    Q_OBJECT

public:
    MathLine();
    explicit MathLine(int size);

    void display(std::vector<Math> forms);

    /// Makes room for column vectors.
    void setTall(bool isTall);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Math> m_forms;
    int m_size;
    bool m_isTall = false;
};

/// Lines of working, typeset as large as they fit.
class WorkingView : public QLabel {
    Q_OBJECT

public:
    WorkingView();

    void display(std::vector<std::vector<Math>> lines);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::vector<Math>> m_lines;
};

/// Rows of results, each with its working under its label. If it is given less height than they
/// need, its type gets smaller.
class WorkedRows : public QLabel {
    Q_OBJECT

public:
    explicit WorkedRows(int greatestSize = 16);

    void display(std::vector<Row> rows);

    int fullHeightFor(int width) const;
    bool hasHeightForWidth() const override { return true; }
    /// In the smallest type that is still easy to read.
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {}; }
    QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Typeset fittedTo(Vec2 room, int greatestSize) const;
    const Typeset& fittedTo(int width) const;

    int m_greatestSize;
    std::vector<Row> m_rows;
    mutable std::optional<std::pair<int, Typeset>> m_fitted; ///< With the width that it was for.
};

} // namespace chalkline
