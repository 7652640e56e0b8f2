#include "app/widgets/prose_view.h"

#include "app/export/prose_document.h"
#include "app/widgets/look.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>

namespace chalkline {

ProseView::ProseView() {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

void ProseView::display(const Prose& prose, int fontSize) {
    Shown shown{prose.markdown, fontSize, look::themeId()};
    for (const Math& math : prose.maths)
        shown.source += latex(math);
    if (m_shown == shown)
        return;
    if (std::exchange(m_shown, std::move(shown)).fontSize != fontSize)
        setStyleSheet(QString("font-size: %1px").arg(fontSize));

    m_prose = prose;
    auto* next = new ProseDocument(fontSize, look::theme(), Medium::Pixels, this);
    next->append(prose);
    next->setLayoutEnabled(true);
    setDocument(next);
    delete std::exchange(m_document, next);

    const auto tell = [this] {
        updateGeometry();
        emit reflowed();
    };
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            tell, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
}

QString ProseView::spokenText() const {
    QTextDocument document;
    document.setMarkdown(QString::fromStdString(m_prose.markdown), QTextDocument::MarkdownNoHTML);
    static const QRegularExpression endOfHeading(R"((?<=[\p{L}\p{N}])\n)");
    QString text = document.toPlainText().replace(endOfHeading, ".\n");
    for (std::size_t i = 0; i < m_prose.maths.size(); ++i)
        text.replace(QChar(static_cast<char16_t>(Prose::firstPlaceholder + i)),
                     QString::fromStdString(plainText(m_prose.maths[i])));
    return text;
}

// To Orca a text that cannot be edited is a label, of which it reads only the name and description.
void ProseView::focusInEvent(QFocusEvent* event) {
    setAccessibleDescription(spokenText());
    QTextBrowser::focusInEvent(event);
}

int ProseView::neededHeight() const {
    return static_cast<int>(document()->size().height()) + 3;
}

// A longer text scrolls, so that it cannot make the window grow.
QSize ProseView::minimumSizeHint() const {
    constexpr int mostLines = 7;
    if (verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff)
        return sizeHint();
    return {0, std::min(neededHeight(), mostLines * m_shown.fontSize * 5 / 4)};
}

} // namespace chalkline
