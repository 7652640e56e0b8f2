#include "app/widgets/prose_view.h"

#include "app/export/prose_document.h"
#include "app/widgets/look.h"

#include <QAbstractTextDocumentLayout>

namespace chalkline {

ProseView::ProseView() {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setFocusPolicy(Qt::NoFocus);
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

    auto* next = new ProseDocument(fontSize, look::theme(), Medium::Pixels, this);
    next->append(prose);
    next->setLayoutEnabled(true);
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
    return {0, std::min(neededHeight(), mostLines * m_shown.fontSize * 5 / 4)};
}

} // namespace chalkline
