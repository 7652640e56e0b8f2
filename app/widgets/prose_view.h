#pragma once

#include <QTextBrowser>

namespace chalkline {

/// A few sentences of Markdown. HTML stays text, and no picture or link is ever loaded.
class ProseView : public QTextBrowser {
    Q_OBJECT

public:
    ProseView();

    void display(const QString& markdown, int fontSize);
    /// What it takes to show all of the text at the present width.
    int neededHeight() const;

    QSize sizeHint() const override { return {0, neededHeight()}; }
    QSize minimumSizeHint() const override;

signals:
    void reflowed();

private:
    std::pair<QString, int> m_shown;
    QTextDocument* m_document = nullptr;
};

} // namespace chalkline
