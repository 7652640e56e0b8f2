#include "app/widgets/text_line.h"

#include "app/export/fonts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QToolTip>

namespace chalkline {

namespace {

/// Glues "(3, 4)", "t = 5" and "0 divisions" together, so that no line ends inside them.
QString unbreakable(QString text) {
    static const QRegularExpression glue(
        R"((?<=\d,) (?=[^ ]*\))| (?=[=≈] )|(?<=[=≈]) | (?=rad\b)|(?<=, \d) |(?<=, \d\d) |(?<=, \d{3}) )");
    return text.replace(glue, "\u00A0").replace('|', "|\u2060");
}

} // namespace

TextLine::TextLine(const Style& style, const QString& text) : m_style(style) {
    setTextFormat(Qt::PlainText);
    setFont(bundledFont(style.size, style.weight));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setText(text);
}

void TextLine::display(const QString& text, const QString& brief) {
    const bool isNew = std::exchange(m_brief, brief) != brief || text != this->text();
    setText(text);
    if (isNew)
        growToFit();
}

void TextLine::growToFit() {
    constexpr int mostExtraLines = 2;
    if (!m_style.mayGrow || textWidth() <= width())
        return;
    const QFontMetrics small(
        bundledFont(std::min(m_style.leastSize, m_style.size), m_style.weight));
    const QString shortest = unbreakable(m_brief.isEmpty() ? text() : m_brief);
    const int needed = small.boundingRect(rect(), Qt::TextWordWrap, shortest).height();
    const int usual = QFontMetrics(bundledFont(m_style.size)).lineSpacing();
    const int extra =
        std::clamp((needed + usual - 1) / usual - m_style.lines, m_extraLines, mostExtraLines);
    if (std::exchange(m_extraLines, extra) != extra)
        updateGeometry();
}

void TextLine::resizeEvent(QResizeEvent* event) {
    if (event->size().width() == event->oldSize().width())
        return;
    if (std::exchange(m_extraLines, 0) > 0)
        updateGeometry();
    growToFit();
}

void TextLine::display(const std::string& text, const std::string& brief) {
    display(QString::fromStdString(text), QString::fromStdString(brief));
}

void TextLine::setColour(std::reference_wrapper<const QColor> colour) {
    if (std::exchange(m_style.colour, colour).get() != colour.get())
        update();
}

void TextLine::setSize(int size) {
    if (std::exchange(m_style.size, size) != size)
        setFont(bundledFont(size, m_style.weight));
}

void TextLine::setLines(int lines) {
    if (std::exchange(m_style.lines, lines) != lines)
        updateGeometry();
}

int TextLine::textWidth() const {
    return QFontMetrics(bundledFont(m_style.size, m_style.weight)).horizontalAdvance(text()) + 2;
}

void TextLine::setWidthToText() {
    setWidth(textWidth());
}

void TextLine::setWidth(int width) {
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    setFixedWidth(width);
}

QSize TextLine::sizeHint() const {
    return minimumSizeHint();
}

QSize TextLine::minimumSizeHint() const {
    return {0, QFontMetrics(bundledFont(m_style.size)).lineSpacing() * lines()};
}

QString TextLine::forLayout(const QString& text) const {
    return lines() > 1 ? unbreakable(text) : text;
}

int TextLine::textFlags() const {
    const auto alignment = static_cast<int>(m_style.alignment);
    const bool hasVertical = (m_style.alignment & Qt::AlignVertical_Mask).toInt() != 0;
    return alignment | (hasVertical ? 0 : Qt::AlignVCenter) |
           (lines() > 1 ? Qt::TextWordWrap : Qt::TextSingleLine);
}

TextLine::Fitted TextLine::fitted() const {
    const int leastSize = std::min(m_style.leastSize, m_style.size);
    for (const QString& candidate : {text(), m_brief.isEmpty() ? text() : m_brief}) {
        // Working is dropped sooner than it is made hard to read.
        const bool hasFallback = !m_brief.isEmpty() && candidate != m_brief;
        for (int size = m_style.size; size >= (hasFallback ? m_style.size - 1 : leastSize);
             --size) {
            const QFont font = bundledFont(size, m_style.weight);
            const QRectF needed =
                QFontMetricsF(font).boundingRect(rect(), textFlags(), forLayout(candidate));
            if (needed.width() <= width() && needed.height() <= height() + 1)
                return {candidate, font};
        }
    }
    const QFont font = bundledFont(leastSize, m_style.weight);
    const int room = lines() == 1 ? width() : width() * lines() * 8 / 10;
    return {
        QFontMetrics(font).elidedText(m_brief.isEmpty() ? text() : m_brief, Qt::ElideRight, room),
        font, true};
}

bool TextLine::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QLabel::event(event);
    if (fitted().text == text())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), look::plainToolTip(text()),
                       this);
    return true;
}

void TextLine::paintEvent(QPaintEvent* /*event*/) {
    const Fitted shown = fitted();
    QPainter painter(this);
    painter.setFont(shown.font);
    painter.setPen(m_style.colour.get());
    painter.drawText(rect(), textFlags(), forLayout(shown.text));
}

} // namespace chalkline
