#include "app/widgets/prose_view.h"

#include "app/export/fonts.h"

#include <QAbstractTextDocumentLayout>

namespace chalkline {

ProseView::ProseView() {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    document()->setDocumentMargin(0);
    connect(
        document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
        [this] {
            updateGeometry();
            emit reflowed();
        },
        Qt::QueuedConnection);
}

void ProseView::display(const QString& markdown, int fontSize) {
    if (std::exchange(m_shown, {markdown, fontSize}) == std::pair(markdown, fontSize))
        return;
    setStyleSheet(QString("font-size: %1px").arg(fontSize));
    document()->setDefaultFont(bundledFont(fontSize));
    document()->setMarkdown(markdown, QTextDocument::MarkdownNoHTML);
}

int ProseView::neededHeight() const {
    return static_cast<int>(document()->size().height()) + 3;
}

// A longer text scrolls, so that it cannot make the window grow.
QSize ProseView::minimumSizeHint() const {
    constexpr int mostLines = 7;
    return {0, std::min(neededHeight(), mostLines * m_shown.second * 5 / 4)};
}

} // namespace chalkline
