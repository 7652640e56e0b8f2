#include "app/window/export/export_preview.h"

#include "app/export/picture_painter.h"
#include "app/export/writers.h"
#include "app/widgets/listening.h"
#include "app/widgets/scrubber.h"
#include "app/widgets/text_line.h"
#include "core/numbers/punctuation.h"
#include "core/session/document.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QStackedLayout>

namespace chalkline {

/// One page on a grey desk. Where it is transparent, a chequerboard shows.
class ExportPreview::Paper : public QWidget {
public:
    Picture picture;
    std::optional<Rgba> colour;
    QColor backing;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double margin = 14;
        QPainter painter(this);
        painter.fillRect(rect(), look::border);
        const double scale = std::min({(width() - 2 * margin) / picture.size.x,
                                       (height() - 2 * margin) / picture.size.y, 1.5});
        QRectF page(QPointF(), toQPoint(picture.size * scale));
        page.moveCenter(rect().center());

        QImage squares(16, 16, QImage::Format_RGB32);
        squares.fill(backing);
        for (const int corner : {0, 8})
            QPainter(&squares).fillRect(corner, corner, 8, 8, QColor(128, 128, 128, 50));
        painter.fillRect(page, QBrush(squares));
        painter.drawImage(page, renderImage(picture, colour, scale * devicePixelRatio()));
    }
};

ExportPreview::ExportPreview()
    : m_views(new QStackedLayout), m_paper(new Paper), m_text(new QPlainTextEdit),
      m_problem(new TextLine(
          {.colour = look::problem, .alignment = Qt::AlignCenter, .size = 15, .lines = 4})),
      m_slider(new Scrubber), m_facts(new TextLine({.colour = look::muted})) {
    setMinimumSize(320, 240);
    m_paper->setObjectName("exportPreview");
    m_problem->setObjectName("exportProblem");
    m_facts->setObjectName("exportFacts");
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_slider->setAccessibleName(tr("Page"));
    connect(m_slider, &QSlider::valueChanged, this, &ExportPreview::showPage);

    auto* below = new QHBoxLayout;
    below->addWidget(m_facts, 1);
    below->addWidget(m_slider, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_views, 1);
    column->addLayout(below);
    for (QWidget* view : std::initializer_list<QWidget*>{m_problem, m_paper, m_text})
        m_views->addWidget(view);
}

bool ExportPreview::display(const ExportFormat& format, const ExportJob& job) {
    m_pages.reset();
    m_facts->display(QString());
    m_slider->hide();
    std::optional<Error> error;
    if (!format.isDrawn()) {
        error = showTable(format, job);
    } else if (auto pages = pagesFor(format, job); !pages) {
        error = pages.error();
    } else {
        m_showsOnlyLast = format.holds == ExportFormat::Holds::OnePage;
        m_isForPaper =
            job.options.isTrueScale || format.write == writePdf || format.write == writeTikz;
        m_paper->backing = toQColor(themeOf(job.options.theme).mark(Ink::Paper));
        m_pixelRatio = format.write == writePng ? pngPixelRatio(job.options) : 1;
        m_paper->colour = job.paper();
        m_slider->setRange(0, static_cast<int>((*pages)->count()) - 1);
        m_slider->setVisible(!m_showsOnlyLast && m_slider->maximum() > 0);
        m_pages = std::move(*pages);
        showPage();
    }
    if (error) {
        m_problem->display(explained(*error));
        m_views->setCurrentWidget(m_problem);
    }
    return !error;
}

void ExportPreview::display(std::unique_ptr<Pages> pages) {
    m_pages.reset();
    m_isForPaper = true;
    m_paper->colour = lightTheme().mark(Ink::Paper);
    m_slider->setRange(0, static_cast<int>(pages->count()) - 1);
    m_slider->setVisible(pages->count() > 1);
    m_pages = std::move(pages);
    showPage();
}

void ExportPreview::hideFacts() {
    m_facts->hide();
}

void ExportPreview::showPage() {
    if (!m_pages)
        return;
    const int index = m_showsOnlyLast ? m_slider->maximum() : m_slider->value();
    m_paper->picture = m_pages->page(static_cast<std::size_t>(index), Medium::Pixels).picture;
    m_paper->update();
    m_views->setCurrentWidget(m_paper);

    const Vec2 size =
        m_paper->picture.size * (m_isForPaper ? 1 / pixelsPerCentimetre : m_pixelRatio);
    const auto lengthText = [this](double length) {
        return QString::fromStdString(numberText(length, m_isForPaper ? 1 : 0));
    };
    const QString extent = (m_isForPaper ? tr("%1 × %2 cm") : tr("%1 × %2 pixels"))
                               .arg(lengthText(size.x), lengthText(size.y));
    m_facts->display(m_slider->isHidden()
                         ? extent
                         : tr("%1, %2 of %3").arg(extent).arg(index + 1).arg(m_pages->count()));
}

std::optional<Error> ExportPreview::showTable(const ExportFormat& format, ExportJob job) {
    constexpr std::size_t mostRows = 200;
    constexpr qsizetype mostBytes = 40'000;
    if (auto* steps = std::get_if<StepsContent>(&job.content); steps && steps->range)
        steps->range->last = std::min(steps->range->last, steps->range->first + mostRows);
    const auto bytes = exportBytes(format, job);
    if (!bytes)
        return bytes.error();
    m_text->setPlainText(QString::fromUtf8(bytes->left(mostBytes)));
    m_views->setCurrentWidget(m_text);
    return std::nullopt;
}

} // namespace chalkline
