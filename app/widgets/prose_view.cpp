#include "app/widgets/prose_view.h"

#include "app/export/fonts.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>

namespace chalkline {

namespace {

/// Forbids a line break inside a pair such as (3, 4) or a length such as |u + v|, and keeps the
/// stars of 2*3*4 from being read as emphasis.
QString withMathUnbroken(QString text) {
    static const QRegularExpression times(R"((?<=[\w)])\*(?=[\w(]))");
    text.replace(times, "\\*");
    static const QRegularExpression math(R"(\([^(),\s]+, [^(),\s]+\)|\|\w( [+−] \w)?\|)");
    constexpr char16_t noBreakSpace = 0xA0;
    const QString joinedBar = QStringLiteral("|\u2060");
    for (QRegularExpressionMatch match = math.match(text); match.hasMatch();) {
        const QString whole = match.captured().replace(' ', noBreakSpace).replace('|', joinedBar);
        text.replace(match.capturedStart(), match.capturedLength(), whole);
        match = math.match(text, match.capturedStart() + whole.size());
    }
    return text;
}

} // namespace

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
    document()->setMarkdown(withMathUnbroken(markdown), QTextDocument::MarkdownNoHTML);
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
