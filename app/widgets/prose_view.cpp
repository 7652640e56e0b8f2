#include "app/widgets/prose_view.h"

#include "app/export/fonts.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextBlock>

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

/// Qt would load a picture from wherever its path points, so each gives way to its description.
void replacePictures(QTextDocument& document) {
    std::vector<std::pair<int, QString>> pictures;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (auto part = block.begin(); !part.atEnd(); ++part)
            if (const QTextFragment fragment = part.fragment();
                fragment.charFormat().isImageFormat())
                for (int i = 0; i < fragment.length(); ++i)
                    pictures.emplace_back(
                        fragment.position() + i,
                        fragment.charFormat().stringProperty(QTextFormat::ImageAltText));
    QTextCursor cursor(&document);
    for (auto picture = pictures.rbegin(); picture != pictures.rend(); ++picture) {
        cursor.setPosition(picture->first);
        cursor.deleteChar();
        cursor.insertText('[' + picture->second + ']', QTextCharFormat());
    }
}

} // namespace

ProseView::ProseView() {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

void ProseView::display(const QString& markdown, int fontSize) {
    if (std::exchange(m_shown, {markdown, fontSize}) == std::pair(markdown, fontSize))
        return;
    setStyleSheet(QString("font-size: %1px").arg(fontSize));
    // A document that is on show would be laid out again for each span that is added to it.
    auto* next = new QTextDocument(this);
    next->setUndoRedoEnabled(false);
    next->setDocumentMargin(0);
    next->setDefaultFont(bundledFont(fontSize));
    next->setMarkdown(withMathUnbroken(markdown), QTextDocument::MarkdownNoHTML);
    replacePictures(*next);
    setDocument(next);
    delete std::exchange(m_document, next);

    const auto announce = [this] {
        updateGeometry();
        emit reflowed();
    };
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            announce, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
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
