#pragma once

#include <QWidget>

namespace chalkline {

/// Pseudocode with one line lit. What is too long scrolls, to follow that line or the wheel.
class CodeView : public QWidget {
    Q_OBJECT

public:
    CodeView();

    /// `litLine` counts from 1.
    void display(const QStringList& lines, int litLine);

    QString litText() const { return m_lines.value(m_litLine - 1).trimmed(); }
    QStringList shownLines() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int widthAt(int fontSize) const;
    int shownCount() const;
    int firstShown() const;

    QStringList m_lines;
    int m_litLine = 0;
    int m_scrolled = 0; ///< Lines from where the lit one is in the middle.
};

} // namespace chalkline
