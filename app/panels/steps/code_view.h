#pragma once

#include <QWidget>

namespace chalkline {

/// Pseudocode with one line lit.
class CodeView : public QWidget {
    Q_OBJECT

public:
    CodeView();

    /// `litLine` counts from 1.
    void display(const QStringList& lines, int litLine);

    QString litText() const { return m_lines.value(m_litLine - 1).trimmed(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthAt(int fontSize) const;

    QStringList m_lines;
    int m_litLine = 0;
};

} // namespace chalkline
