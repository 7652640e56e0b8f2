#include "app/widgets/math_view.h"

#include "app/export/fonts.h"
#include "app/export/picture_painter.h"
#include "app/widgets/look.h"

#include <QPainter>

namespace chalkline {

namespace {

MathStyle styleOf(int size, Fractions fractions) {
    return {{static_cast<double>(size)}, fractions, look::theme(), bundledMetrics()};
}

void paintAt(QPainter& painter, Typeset typeset, Vec2 origin) {
    Typeset placed;
    placed.place(std::move(typeset),
                 {origin.x, std::floor(origin.y) + 0.5}); // Rules fall on a pixel.
    paintPicture(painter, {{}, std::move(placed.elements)});
}

} // namespace

MathLine::MathLine() : MathLine(look::textSize) {}

MathLine::MathLine(int size) : m_size(size) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void MathLine::display(std::vector<Math> forms) {
    m_forms = std::move(forms);
    setText(m_forms.empty() ? QString() : QString::fromStdString(plainText(m_forms.front())));
    update();
}

void MathLine::setTall(bool isTall) {
    if (std::exchange(m_isTall, isTall) != isTall)
        updateGeometry();
}

QSize MathLine::minimumSizeHint() const {
    return {0, m_isTall ? 32 : 16};
}

void MathLine::paintEvent(QPaintEvent* /*event*/) {
    constexpr int leastSize = 8;
    Typeset best;
    for (const Math& form : m_forms) {
        const int smallest = &form == &m_forms.back() ? leastSize : m_size - 1;
        for (int size = m_size; size >= smallest && (best.elements.empty() || best.width > width());
             --size)
            best = typeset(form, styleOf(size, Fractions::Slashed));
    }
    QPainter painter(this);
    const Vec2 origin{std::max(0.0, width() - best.width), height() / 2.0};
    paintAt(painter, std::move(best), origin);
}

WorkingView::WorkingView() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void WorkingView::display(std::vector<std::vector<Math>> lines) {
    m_lines = std::move(lines);
    QStringList plain;
    for (const std::vector<Math>& line : m_lines)
        plain.append(QString::fromStdString(plainText({Math::Form::Row, line})));
    setText(plain.join('\n'));
    update();
}

QSize WorkingView::minimumSizeHint() const {
    return {0, 118};
}

void WorkingView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int greatestSize = 16;
    constexpr int leastSize = 8;
    const QRectF room = QRectF(rect()).adjusted(10, 5, -6, -5);
    Typeset lines;
    for (int size = greatestSize; size >= leastSize; --size) {
        lines = typesetLines(m_lines, room.width(), styleOf(size, Fractions::Stacked));
        if (lines.width <= room.width() && lines.height() <= room.height())
            break;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look::border);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 1.5, -0.5, -1.5), 8, 8);
    const Vec2 origin{room.left(), room.center().y() - lines.height() / 2};
    paintAt(painter, std::move(lines), origin);
}

WorkedRows::WorkedRows(int greatestSize) : m_greatestSize(greatestSize) {
    setTextFormat(Qt::PlainText);
}

void WorkedRows::display(std::vector<Row> rows) {
    m_rows = std::move(rows);
    m_fitted.reset();
    QStringList plain;
    for (const Row& row : m_rows) {
        plain.append(QString::fromStdString(row.label));
        for (const std::vector<Math>& line : row.working)
            plain.append(QString::fromStdString(plainText({Math::Form::Row, line})));
    }
    setText(plain.join('\n'));
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true); // A scroll area goes by this, and `setText` turns it off.
    setSizePolicy(policy);
    update();
}

Typeset WorkedRows::fittedTo(Vec2 room, int greatestSize) const {
    constexpr int leastSize = 8;
    for (int size = greatestSize;; size -= 2)
        if (Typeset rows = typesetWorking(m_rows, room.x, styleOf(size, Fractions::Stacked));
            (rows.width <= room.x && rows.height() <= room.y) || size <= leastSize)
            return rows;
}

const Typeset& WorkedRows::fittedTo(int width) const {
    if (!m_fitted || m_fitted->first != width)
        m_fitted.emplace(width,
                         fittedTo(Vec2{static_cast<double>(width), Box::far}, m_greatestSize));
    return m_fitted->second;
}

int WorkedRows::fullHeightFor(int width) const {
    return static_cast<int>(std::ceil(fittedTo(width).height())) + 4;
}

int WorkedRows::heightForWidth(int width) const {
    constexpr int leastEasySize = 12;
    const Typeset rows = fittedTo({static_cast<double>(width), Box::far}, leastEasySize);
    return static_cast<int>(std::ceil(rows.height())) + 4;
}

void WorkedRows::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Vec2 room{static_cast<double>(width()), static_cast<double>(height())};
    paintAt(painter,
            fittedTo(width()).height() <= room.y ? fittedTo(width())
                                                 : fittedTo(room, m_greatestSize),
            {0, 1});
}

} // namespace chalkline
