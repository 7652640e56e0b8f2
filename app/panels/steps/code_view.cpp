#include "app/panels/steps/code_view.h"

#include "app/export/fonts.h"
#include "app/widgets/look.h"
#include "core/teaching/steps/algorithm_table.h"

#include <QPainter>
#include <QWheelEvent>

namespace chalkline {

namespace {

constexpr int codePadding = 5;
constexpr int leastLineHeight = 16;
constexpr int lineCount = static_cast<int>(mostPseudocodeLines);

/// Two leading spaces are too narrow to read as an indent, so each counts double.
QString indented(const QString& line) {
    return line.startsWith(' ') ? "  " + line : line;
}

} // namespace

CodeView::CodeView() {
    setAccessibleName(tr("Pseudocode"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void CodeView::display(const QStringList& lines, int litLine) {
    if (lines == m_lines && litLine == m_litLine)
        return;
    if (std::exchange(m_lines, lines) != lines)
        updateGeometry();
    m_litLine = litLine;
    m_scrolled = 0;
    setAccessibleDescription(litText());
    update();
}

int CodeView::widthAt(int fontSize) const {
    const QFontMetrics metrics(bundledFont(fontSize, QFont::DemiBold));
    int widest = 0;
    for (const QString& line : m_lines)
        widest = std::max(widest, metrics.horizontalAdvance(indented(line)));
    return widest + 2 * codePadding;
}

QSize CodeView::sizeHint() const {
    return {widthAt(look::textSize), lineCount * leastLineHeight};
}

QSize CodeView::minimumSizeHint() const {
    return {0, lineCount * leastLineHeight};
}

int CodeView::shownCount() const {
    return std::min(static_cast<int>(m_lines.size()),
                    std::max(lineCount, height() / leastLineHeight));
}

int CodeView::firstShown() const {
    return std::clamp(m_litLine - 1 - shownCount() / 2 + m_scrolled, 0,
                      static_cast<int>(m_lines.size()) - shownCount());
}

QStringList CodeView::shownLines() const {
    return m_lines.mid(firstShown(), shownCount());
}

void CodeView::wheelEvent(QWheelEvent* event) {
    const int before = firstShown();
    const int turn = event->angleDelta().y();
    const int centred = m_litLine - 1 - shownCount() / 2;
    m_scrolled = before - centred + (turn < 0 ? 1 : 0) - (turn > 0 ? 1 : 0);
    event->setAccepted(firstShown() != before);
    update();
}

void CodeView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int leastFontSize = 9;
    constexpr double greatestLineHeight = 24;
    int fontSize = look::textSize;
    while (fontSize > leastFontSize && widthAt(fontSize) > width())
        --fontSize;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int first = firstShown();
    const int shown = shownCount();
    QRectF row(
        0, 0, width(),
        std::floor(std::min(greatestLineHeight, height() / std::max<double>(shown, lineCount))));
    if (shown < m_lines.size()) { // A bar shows which part is in view.
        const double share = height() / static_cast<double>(m_lines.size());
        painter.fillRect(QRectF(width() - 2, first * share, 2, shown * share), look::muted);
    }
    for (int i = first; i < first + shown; ++i, row.translate(0, row.height())) {
        const bool isLit = i + 1 == m_litLine;
        if (isLit) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(look::attentionWash);
            painter.drawRoundedRect(row, 5, 5);
        }
        painter.setPen(isLit ? look::text : look::muted);
        painter.setFont(bundledFont(fontSize, isLit ? QFont::DemiBold : QFont::Normal));
        painter.drawText(row.adjusted(codePadding, 0, 0, 0), Qt::AlignVCenter,
                         indented(m_lines[i]));
    }
}

} // namespace chalkline
