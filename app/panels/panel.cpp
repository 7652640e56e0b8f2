#include "app/panels/panel.h"

#include "app/widgets/buttons.h"
#include "app/widgets/listening.h"
#include "app/widgets/text_line.h"

#include "core/session/panel_choice.h"
#include <QPainter>
#include <QScrollArea>
#include <QStackedLayout>
#include <QToolButton>

namespace chalkline {

namespace {

/// Its chips give way, so it never widens the panel.
class HeaderBar : public QWidget {
public:
    HeaderBar() {
        setObjectName("panelHeader");
        setAttribute(Qt::WA_StyledBackground);
    }
    QSize minimumSizeHint() const override { return {0, QWidget::minimumSizeHint().height()}; }
};

QWidget* scrollerRound(QWidget* page) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setMinimumSize(1, Panel::leastScrollingHeight - Panel::headerHeight);
    scroller->setWidget(page);
    for (QWidget* part : {page, scroller->viewport()})
        part->setAutoFillBackground(false);
    return scroller;
}

} // namespace

Panel::Panel(Document& document, const QString& title, const QString& objectName, Overflow overflow)
    : QDockWidget(title), m_document(document), m_lacksScroller(overflow == Overflow::Scrolls),
      m_heading(new QLabel(title)), m_header(new QHBoxLayout),
      m_subject(new TextLine({.colour = look::muted, .leastSize = 10, .lines = 2})),
      m_pages(new QStackedLayout), m_advice(new TextLine({.colour = look::muted, .lines = 2})),
      m_body(new QVBoxLayout) {

    setObjectName(objectName);

    m_heading->setObjectName("panelTitle");
    m_subject->setObjectName("subject");
    m_subject->setFixedHeight(headerHeight);
    m_header->setContentsMargins(look::panelMargin, 0, 8, 0);
    m_header->setSpacing(3);
    m_header->addWidget(m_heading);
    m_header->addSpacing(6);
    m_header->addWidget(m_subject, 1);
    m_header->addStrut(headerHeight);
    auto* dockButton = new QToolButton;
    dockButton->setProperty("chip", true);
    dockButton->setText(tr("Dock"));
    dockButton->hide();
    m_header->addWidget(dockButton);
    connect(dockButton, &QToolButton::clicked, this, [this] { setFloating(false); });
    connect(this, &QDockWidget::topLevelChanged, dockButton, &QWidget::setVisible);
    m_unfold = makeChip(tr("Show", "unfold a panel"), tr("Unfold this panel"));
    m_header->addWidget(m_unfold);
    m_unfold->hide();
    connect(m_unfold, &QToolButton::clicked, this, &Panel::used);

    auto* bar = new HeaderBar;
    bar->setLayout(m_header);
    setTitleBarWidget(bar);

    auto* advicePage = new QWidget;
    auto* adviceLayout = new QVBoxLayout(advicePage);
    adviceLayout->setContentsMargins(look::panelMargin, 1, look::panelMargin, 1);
    adviceLayout->addWidget(m_advice, 0, Qt::AlignTop);
    auto* bodyPage = new QWidget;
    bodyPage->setLayout(m_body);
    m_body->setContentsMargins(look::panelMargin, 6, look::panelMargin, 6);
    m_body->setSpacing(6);
    auto* content = new QWidget;
    content->setObjectName("panelBody");
    // A stacked layout must have its widget first, or its first page flashes up as a window.
    content->setLayout(m_pages);
    m_pages->addWidget(bodyPage);
    m_pages->addWidget(advicePage);
    setWidget(content);

    listen(document.changed, this, [this](Changes changes) {
        if ((changes &
             (Change::Scene | Change::Selection | Change::Classroom | Change::Playback)) &&
            isWanted() != m_wasRelevant)
            followRelevance();
        if (isVisible() && changes != Change::Easing &&
            (changes != Change::Motion || followsMotion()))
            refresh(changes);
        const std::vector<ObjectId>& ids = m_document.selection().ids;
        if ((changes & Change::Selection) && !ids.empty() &&
            roleOf(m_document.scene().find(ids.back())->shape) == m_topic)
            emit used();
    });
}

bool Panel::isWanted() const {
    return m_id ? isPanelWanted(*m_id, isRelevant(), m_document) : isRelevant();
}

void Panel::resetVisibility() {
    m_wasRelevant = isWanted();
    setVisible(m_wasRelevant);
}

void Panel::followRelevance() {
    if (std::exchange(m_wasRelevant, isWanted()) && m_wasRelevant)
        return;
    if (m_wasRelevant)
        emit aboutToOpen();

    setVisible(m_wasRelevant);
    if (m_wasRelevant)
        emit used();
    emit needsChanged();
}

QString Panel::advice() const {
    return m_pages->currentIndex() == 0 ? QString() : m_advice->text();
}

void Panel::setHeading(const QString& heading) {
    setWindowTitle(heading);
    m_heading->setText(heading);
}

void Panel::setHeadingShown(bool isShown) {
    m_heading->setVisible(isShown);
}

void Panel::setSubject(const QString& subject, const QString& brief) {
    m_subject->display(subject, brief);
}

void Panel::replaceSubject(QWidget* chooser) {
    m_subject->hide();
    m_header->insertWidget(m_header->indexOf(m_subject), chooser, 1);
}

void Panel::showAdvice(const QString& advice) {
    setSubject({});
    m_advice->display(advice);
    showPage(1);
}

void Panel::showBody() {
    showPage(0);
}

void Panel::showPage(int page) {
    if (m_pages->currentIndex() == page)
        return;
    m_pages->setCurrentIndex(page);
    limitHeight();
    emit needsChanged();
}

int Panel::leastHeight() const {
    return headerHeight + (hasContent() ? m_body->parentWidget() : m_pages->currentWidget())
                              ->minimumSizeHint()
                              .height();
}

void Panel::setWantedHeight(int height) {
    if (std::exchange(m_wantedHeight, height) != height)
        emit needsChanged();
}

void Panel::setFolded(bool isFolded) {
    m_isFolded = isFolded;
    m_unfold->hide(); // The two together would widen the panel.
    if (m_chips)
        m_chips->setVisible(!isFolded);
    m_unfold->setVisible(isFolded);
    limitHeight();
}

void Panel::limitHeight() {
    const bool isBodyShown = hasContent() && !m_isFolded;
    widget()->setSizePolicy(QSizePolicy::Preferred,
                            isBodyShown ? QSizePolicy::Preferred : QSizePolicy::Ignored);
    widget()->setMaximumHeight(m_isFolded ? 0 : QWIDGETSIZE_MAX);
}

QToolButton* Panel::addChip(const QString& text, const QString& toolTip) {
    QToolButton* chip = makeChip(text, toolTip);
    if (!m_chips) {
        m_chips = new QWidget;
        auto* row = new QHBoxLayout(m_chips);
        row->setContentsMargins({});
        row->setSpacing(m_header->spacing());
        m_header->addWidget(m_chips);
    }
    m_chips->layout()->addWidget(chip);
    return chip;
}

QToolButton* Panel::addSpareChip(const QString& text, const QString& toolTip) {
    return m_spareChips.emplace_back(addChip(text, toolTip));
}

QWidget* Panel::exchangeHeader(QWidget* top) {
    QWidget* bar = titleBarWidget();
    setTitleBarWidget(top);
    return bar;
}

// The last spare chip is the first to go.
void Panel::resizeEvent(QResizeEvent* event) {
    QDockWidget::resizeEvent(event);
    if (m_spareChips.isEmpty())
        return;
    constexpr int marginsAndGap = 32;
    int room = width() - marginsAndGap - m_heading->sizeHint().width();
    for (QToolButton* chip : m_chips->findChildren<QToolButton*>())
        room -= m_spareChips.contains(chip) ? 0 : chip->sizeHint().width() + m_header->spacing();
    for (QToolButton* chip : std::as_const(m_spareChips)) {
        room -= chip->sizeHint().width() + m_header->spacing();
        chip->setVisible(room >= 0);
    }
}

// Most panels are never shown, and each widget that is styled costs time and memory at the start.
void Panel::prepare() {
    if (!std::exchange(m_lacksScroller, false))
        return;
    const int page = m_pages->currentIndex();
    m_pages->insertWidget(0, scrollerRound(m_body->parentWidget()));
    m_pages->setCurrentIndex(page);
    m_body->parentWidget()->show();
}

void Panel::setVisible(bool isVisible) {
    if (isVisible)
        prepare();
    QDockWidget::setVisible(isVisible);
}

void Panel::showEvent(QShowEvent* event) {
    QDockWidget::showEvent(event);
    refresh(Changes::all());
}

// While it floats, Qt leaves a thin frame round the header and body.
void Panel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), isFloating() ? look::muted : look::chrome);
}

QString shownName(const Object& object) {
    return QString::fromStdString(briefName(object));
}

} // namespace chalkline
