#include "app/panels/cell_list.h"

#include "app/export/fonts.h"
#include "core/teaching/notation.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <set>
#include <span>

namespace chalkline {

CellList::CellList() {
    setObjectName("cellList");
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setFont(bundledFont(12));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    document()->setDocumentMargin(2);
}

void CellList::display(const std::vector<Cell>& cells, std::size_t count,
                       const std::vector<Cell>& differing, std::optional<Cell> hit) {
    static constexpr std::size_t mostListed = 500;
    const auto firstFew = [](const std::vector<Cell>& all) {
        return std::span(all).first(std::min(all.size(), mostListed));
    };
    const std::set<Cell> marked(firstFew(differing).begin(), firstFew(differing).end());
    QStringList lines;
    for (const Cell cell : firstFew(cells)) {
        QString line = QString::fromStdString(cellText(cell));
        if (cell == hit)
            line = tr("%1 hit").arg(line);
        else if (marked.contains(cell))
            line = tr("%1 differs").arg(line);
        lines.append(line);
    }
    if (count > mostListed)
        lines.append(tr("and %L1 more").arg(count - mostListed));

    const int scrolled = verticalScrollBar()->value();
    setPlainText(lines.join('\n'));
    verticalScrollBar()->setValue(scrolled);
}

// A read-only editor would leave these keys to the window, which copies objects.
bool CellList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

} // namespace chalkline
