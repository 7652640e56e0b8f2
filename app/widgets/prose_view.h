#pragma once

#include "core/classroom/prose.h"

#include <QTextBrowser>

namespace chalkline {

/// A few sentences of a lesson.
class ProseView : public QTextBrowser {
    Q_OBJECT

public:
    ProseView();

    void display(const Prose& prose, int fontSize);
    /// For one in a panel that scrolls, so that there is only one bar.
    void neverScroll() { setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff); }
    /// With its mathematics written out.
    QString spokenText() const;
    /// What it takes to show all of the text at the present width.
    int neededHeight() const;

    QSize sizeHint() const override { return {0, neededHeight()}; }
    QSize minimumSizeHint() const override;

signals:
    void reflowed();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Shown {
        std::string source;
        int fontSize = 0;
        ThemeId theme = ThemeId::Light;

        bool operator==(const Shown&) const = default;
    };

    Shown m_shown;
    Prose m_prose;
    QTextDocument* m_document = nullptr;
};

} // namespace chalkline
