#include "app/window/finding/start_page.h"

#include "app/panels/classroom/lesson_list.h"
#include "app/widgets/listening.h"
#include "app/widgets/text_line.h"
#include "app/window/file_controller.h"
#include "app/window/finding/gallery.h"
#include "core/session/session.h"

#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>

namespace chalkline {

namespace {

TextLine* makeStartHeading(const QString& text) {
    return new TextLine({.weight = QFont::DemiBold, .size = 17}, text);
}

} // namespace

StartPage::StartPage(Session& session, FileController& files, QMainWindow& window)
    : QWidget(&window), m_files(files), m_window(window), m_session(session),
      m_gallery(new Gallery(session.document(), files)), m_recent(new QListWidget(this)) {
    setObjectName("startPage");
    setAccessibleName(tr("Start page"));
    setAttribute(Qt::WA_StyledBackground);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* lessons = new LessonList(LessonList::Headings::Bare);
    lessons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    lessons->setFixedWidth(std::clamp(lessons->sizeHintForColumn(0) + 36, 230, 300));
    connect(lessons, &LessonList::chosen, this, [this](const QString& path) {
        if (isVisible())
            m_files.open(path);
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(24, 18, 16, 0);
    row->setSpacing(22);
    row->addLayout(makeFileColumn());
    for (const auto& [heading, list] :
         {std::pair<QString, QWidget*>(tr("Lessons"), lessons), {tr("Gallery"), m_gallery}}) {
        auto* column = new QVBoxLayout;
        row->addLayout(column, list == m_gallery ? 1 : 0);
        column->setSpacing(8);
        column->addWidget(makeStartHeading(heading));
        column->addWidget(list, 1);
    }
    setTabOrder(m_back, lessons);
    setTabOrder(lessons, m_gallery);

    listen(session.toolChanged, this, &StartPage::leave);
    listen(session.document().changed, this, [this](Changes changes) {
        if (changes & (Change::Replaced | Change::Scene | Change::Classroom | Change::Playback))
            leave();
        else if (changes & Change::Options)
            m_gallery->drawPictures();
    });
}

QVBoxLayout* StartPage::makeFileColumn() {
    constexpr int width = 200;
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(makeStartHeading("Chalkline"));
    const auto addButton = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text, this);
        button->setFixedSize(width, 34);
        button->setAutoDefault(true); // So that Enter presses it.
        connect(button, &QPushButton::clicked, this, act);
        column->addWidget(button);
        return button;
    };
    m_blank = addButton(tr("Blank scene"), [this] { m_files.startNew(); });
    m_blank->setProperty("role", "primary");
    addButton(tr("Open a file…"), [this] { m_files.chooseAndOpen(); });
    QPushButton* search = addButton(tr("Search…"), [this] { emit searchRequested(); });

    column->addSpacing(10);
    column->addWidget(makeStartHeading(tr("Recent files")));
    m_recent->setObjectName("recentList");
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setFixedWidth(width);
    m_recent->setSelectionMode(QAbstractItemView::NoSelection);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_recent, signal, this, [this](const QListWidgetItem* item) {
            if (isVisible() && item->flags() != Qt::NoItemFlags)
                m_files.open(item->data(Qt::UserRole).toString());
        });
    column->addWidget(m_recent, 1);
    m_back = addButton(tr("Back to the scene"), [this] { leave(); });
    column->addSpacing(10);
    setTabOrder(search, m_recent);
    setTabOrder(m_recent, m_back);
    return column;
}

void StartPage::listRecentFiles() {
    m_recent->clear();
    for (const QString& path : m_files.recentFiles()) {
        auto* item = new QListWidgetItem(QFileInfo(path).fileName(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(look::plainToolTip(QDir::toNativeSeparators(path)));
    }
    m_recent->setFocusPolicy(m_recent->count() > 0 ? Qt::TabFocus : Qt::NoFocus);
    if (m_recent->count() == 0)
        (new QListWidgetItem(tr("No recent files"), m_recent))->setFlags(Qt::NoItemFlags);
}

void StartPage::present() {
    Document& document = m_session.document();
    document.presentation().setOn(false);
    listRecentFiles();
    m_back->setVisible(!document.scene().objects().empty() || document.lesson().lesson());
    fitWindow();
    raise();
    show();
    m_blank->setFocus();
    m_gallery->drawPictures();
}

void StartPage::fitWindow() {
    setGeometry(m_window.rect().adjusted(0, m_window.menuBar()->sizeHint().height(), 0, 0));
}

void StartPage::leave() {
    if (isHidden())
        return;
    m_window.setFocus();
    hide();
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        leave();
}

// Tab must not reach what the page covers.
bool StartPage::focusNextPrevChild(bool next) {
    QWidget* widget = focusWidget();
    do
        widget = next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    while (!isAncestorOf(widget) || !widget->isVisible() ||
           !(widget->focusPolicy() & Qt::TabFocus));
    widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace chalkline
