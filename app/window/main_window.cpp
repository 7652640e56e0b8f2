#include "app/window/main_window.h"

#include "app/canvas/canvas.h"
#include "app/panels/balls/challenge_panel.h"
#include "app/panels/classroom/lesson_panel.h"
#include "app/panels/classroom/pages_panel.h"
#include "app/panels/formula_input.h"
#include "app/panels/object_menus.h"
#include "app/panels/objects_panel.h"
#include "app/panels/steps/steps_panel.h"
#include "app/widgets/listening.h"
#include "app/widgets/look.h"
#include "app/widgets/speech.h"
#include "app/window/autosave.h"
#include "app/window/balls_menu.h"
#include "app/window/check_dialog.h"
#include "app/window/classroom/class_exchange.h"
#include "app/window/classroom/lessons_menu.h"
#include "app/window/classroom/present_menu.h"
#include "app/window/clock.h"
#include "app/window/edit_menu.h"
#include "app/window/file_controller.h"
#include "app/window/file_menu.h"
#include "app/window/finding/search_dialog.h"
#include "app/window/finding/start_page.h"
#include "app/window/help_menu.h"
#include "app/window/language_menu.h"
#include "app/window/latin_keys.h"
#include "app/window/panel_layout.h"
#include "app/window/preferences.h"
#include "app/window/prompts.h"
#include "app/window/status_bar.h"
#include "app/window/steps_menu.h"
#include "app/window/style.h"
#include "app/window/tool_bar.h"
#include "app/window/view_menu.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace chalkline {

namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(QSettings& settings, Prompts& prompts)
    : m_settings(settings), m_canvas(new Canvas), m_document(&m_canvas->session().document()),
      m_files(new FileController(*m_document, settings, prompts, this)),
      m_input(new FormulaInput(*m_document)), m_status(new StatusBar(m_input)),
      m_panels(new PanelLayout(*this, *m_document)) {
    setCentralWidget(m_canvas);
    setFocusProxy(m_canvas);
    setStatusBar(m_status);
    setAcceptDrops(true);
    // Left to the layout, the least size would be that of the panels unfolded at the moment.
    setMinimumSize(900, 460);
    new LatinKeys(this);
    addMenus(prompts);
    m_document->setOptions(readViewOptions(settings));
    connectParts();
    runClock(*m_document, this);

    constexpr QSize preferredSize(1440, 900);
    constexpr QSize roomForFrame(20, 50);
    if (!restoreGeometry(readSealed(settings, geometryKey))) {
        const QSize available = screen()->availableSize();
        resize(preferredSize.boundedTo(available));
        if (!QRect({}, available).contains(QRect({}, preferredSize + roomForFrame)))
            setWindowState(Qt::WindowMaximized);
    }
    resetLayout();
    // Qt restyles a widget each time that it gets a new parent, so the style sheet comes late. But
    // a restored layout keeps the width that the dividers have at the time.
    applyTheme(m_document->options().theme);
    m_panels->restore(readSealed(settings, layoutKey));
}

// The children refer to the document, so they must go before it does.
MainWindow::~MainWindow() {
    hide();
    delete m_autosave;
    m_document->silence();
    m_canvas->setFocus();
    delete m_panels;
    delete m_status;
    delete m_canvas;
}

void MainWindow::addMenus(Prompts& prompts) {
    Session& session = m_canvas->session();
    auto* file = new FileMenu(*m_document, *m_files, this);
    auto* edit = new EditMenu(session, this);
    auto* view = new ViewMenu(session, this);
    auto* tools = new QMenu(tr("&Tools"), this);
    auto* steps = new StepsMenu(session, this);
    auto* balls = new BallsMenu(session, *m_files, this);
    auto* present = new PresentMenu(session, *this);
    m_lessons = new LessonsMenu(*m_document, *m_files, prompts, this);
    m_autosave = new Autosave(*m_document, *m_files, *m_lessons, prompts,
                              QFileInfo(m_settings.fileName()).path() + "/unsaved", this);
    connect(file, &FileMenu::recoveryRequested, m_autosave, &Autosave::lookForWork);
    connect(file, &FileMenu::startPageRequested, this, &MainWindow::showStartPage);
    auto* help = new HelpMenu(prompts, this);
    connect(help, &HelpMenu::searchRequested, this, &MainWindow::search);
    QMenu* teach = m_lessons->teachingMenu();
    for (QMenu* menu : std::initializer_list<QMenu*>{file, edit, view, tools, steps, balls,
                                                     m_lessons, teach, help})
        menuBar()->addMenu(menu);
    addToolBar(new ToolBar(
        session, {*file, *edit, *view, *tools, *help->searchAction(), *present->presentAction()}));
    addLayoutMenus(*view, prompts);

    ObjectsPanel* objects = &m_panels->objects();
    connect(m_canvas, &Canvas::menuRequested, edit, &EditMenu::popUpFor);
    connect(objects, &ObjectsPanel::menuRequested, edit,
            [edit](const QPoint& at) { edit->popUpFor(at, std::nullopt, {}); });
    for (const StyleMenu* style : findChildren<StyleMenu*>())
        connect(style, &StyleMenu::colourRequested, edit, &EditMenu::askForColour);
    connect(edit, &EditMenu::pasteRequested, m_files, &FileController::paste);
    connect(edit, &EditMenu::formulaRequested, m_input, [this] { m_input->begin(); });
    connect(objects, &ObjectsPanel::editRequested, m_input, &FormulaInput::begin);
    connect(present, &PresentMenu::formulaRequested, edit, &EditMenu::formulaRequested);
    connect(m_input, &FormulaInput::shownChanged, present, &PresentMenu::makeWayForInput);
    connect(steps, &StepsMenu::used, this, [this] {
        if (m_document->playback().isRunning() && !m_document->presentation().isOn())
            m_panels->steps().show();
    });
    steps->addSeparator();
    steps->addAction(tr("&Check my code…"), this, [this, &prompts] {
        auto* dialog = findChild<CheckDialog*>();
        (dialog ? dialog : new CheckDialog(*m_document, *m_files, prompts, this))->show();
    });
    connectClassroom(*file, prompts);
    teach->addSeparator();
    teach->addAction(present->presentAction());
    teach->addMenu(present);
    connect(findChild<ChallengePanel*>(), &ChallengePanel::nextLevelRequested, balls,
            &BallsMenu::openNextLevel);
    connect(edit, &EditMenu::renameRequested, objects, &ObjectsPanel::startRenaming);
}

void MainWindow::addLayoutMenus(QMenu& view, Prompts& prompts) {
    auto* languages = new LanguageMenu(m_settings, prompts, this);
    connect(languages, &LanguageMenu::restartRequested, this, [this, &prompts] {
        const QString open = m_files->source();
        if (!close())
            return;
        m_settings.sync();
        prompts.startAnotherWindow(open);
    });
    view.addMenu(languages);
    QMenu* panels = view.addMenu(tr("Pane&ls"));
    panels->addAction(tr("&Go to the next panel"), Qt::Key_F6, this,
                      [this] { m_panels->focusNextArea(*m_input); });
    panels->addSeparator();
    m_panels->fill(*panels);
    view.addAction(tr("Re&set the layout"), this, &MainWindow::resetLayout);
}

void MainWindow::showStartPage() {
    commitTyping();
    if (!m_startPage) {
        m_startPage = new StartPage(m_canvas->session(), *m_files, *this);
        connect(m_startPage, &StartPage::searchRequested, this, &MainWindow::search);
    }
    m_startPage->present();
}

void MainWindow::search() {
    std::vector<SearchEntry> entries = commandEntries(*menuBar());
    for (const auto& more : {functionEntries([this](const QString& call) {
                                 if (m_startPage)
                                     m_startPage->hide();
                                 m_input->begin(call);
                             }),
                             algorithmEntries(*m_document, *m_files)})
        entries.insert(entries.end(), more.begin(), more.end());
    (new SearchDialog(std::move(entries), this))->open();
}

void MainWindow::connectClassroom(FileMenu& fileMenu, Prompts& prompts) {
    m_exchange = new ClassExchange(*m_document, *m_files, prompts, this);
    QMenu* teach = m_lessons->teachingMenu();
    PagesPanel* pages = &m_panels->pages();
    QAction* share = teach->addAction(tr("S&hare with students…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                                      m_exchange, &ClassExchange::share);
    share->setWhatsThis(tr("Homework or a quiz, as a web page"));
    fileMenu.insertAction(fileMenu.exportAction(), share);
    teach->addAction(tr("&Mark hand-ins…"), m_exchange, &ClassExchange::chooseAndMark);

    connect(&m_panels->objects(), &ObjectsPanel::lessonChosen, m_lessons, &LessonsMenu::openLesson);
    connect(findChild<LessonPanel*>(), &LessonPanel::turnRequested, m_lessons,
            &LessonsMenu::turnTo);
    connect(findChild<LessonPanel*>(), &LessonPanel::closeRequested, m_lessons,
            &LessonsMenu::closeLesson);
    connect(pages, &PagesPanel::turnRequested, m_lessons, &LessonsMenu::turnTo);
    connect(pages, &PagesPanel::writingRequested, m_lessons, &LessonsMenu::writePage);
    connect(pages, &PagesPanel::deletionRequested, m_lessons, &LessonsMenu::deletePage);
    connect(pages, &PagesPanel::moveRequested, m_lessons, &LessonsMenu::movePage);
    connect(pages, &PagesPanel::sharingRequested, m_exchange, &ClassExchange::share);
}

void MainWindow::connectParts() {
    connect(m_canvas, &Canvas::hintChanged, m_status, &StatusBar::setHint);
    connect(m_canvas, &Canvas::pointerMoved, m_status, &StatusBar::setCoordinates);
    listen(m_canvas->session().toolChanged, m_status, &StatusBar::dropNews);
    listen(m_canvas->session().toolChanged, this,
           [this, &session = m_canvas->session()](ToolId tool) {
               announce(*this, QString::fromStdString(
                                   tool == session.restingTool() ? "" : session.tool().hint()));
           });
    listen(m_document->notice, m_status, [this](const std::string& text) {
        m_status->showRefusal(QString::fromStdString(text));
    });
    listen(m_document->changed, this, [this](Changes changes) {
        if (changes & Change::Scene)
            m_status->dropNews();
        if (changes & (Change::Classroom | Change::History))
            showTitle();
        if (!(changes & Change::Options))
            return;
        const ViewOptions& kept = m_document->preferences();
        writeViewOptions(m_settings, kept);
        if (kept.theme != look::themeId()) {
            applyTheme(kept.theme);
            // The panels heard of it before the colours had changed.
            m_document->changed(Change::Options);
        }
    });
    listen(m_document->done, m_status,
           [this](const std::string& text) { m_status->showDone(QString::fromStdString(text)); });
    connect(m_files, &FileController::done, m_status, &StatusBar::showDone);
    listen(m_document->typed, this, &MainWindow::showTitle);
    connect(m_files, &FileController::nameChanged, this, &MainWindow::showTitle);
    connect(m_files, &FileController::aboutToUseScene, this, &MainWindow::commitTyping);
    listen(m_document->history().cleanChanged, this, &MainWindow::showTitle);
}

void MainWindow::start(const QString& path) {
    const bool isFirstRun = !m_settings.contains(geometryKey);
    if (isFirstRun && path.isEmpty())
        m_files->openExample();
    else
        m_files->startNew();
    show();
    // A floating panel that was restored before the window existed would stay behind it.
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        if (panel->isFloating() && panel->isVisible()) {
            panel->hide();
            panel->show();
        }
    }
    m_panels->fitWindow();
    if (!isFirstRun && path.isEmpty())
        showStartPage();
    if (!m_autosave->offerRecovery(path) && !path.isEmpty())
        m_files->open(path);
}

void MainWindow::resetLayout() {
    m_panels->reset();
}

void MainWindow::showTitle() {
    // Qt puts the mark for unsaved changes at "[*]", and reads a doubled one as plain text.
    setWindowTitle(tr("%1[*] – Chalkline").arg(m_files->displayName().replace("[*]", "[*][*]")));
    setWindowModified(!m_files->unsavedScene().isEmpty() || m_lessons->unsavedLesson());
}

// Editors put their text into the scene when they lose the keyboard.
void MainWindow::commitTyping() {
    m_document->sliders().settleAll();
    m_canvas->session().note().finish();
    m_canvas->setFocus();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        StepsMenu::isNeededByFocus(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::WindowActivate)
        showTitle(); // The file may have been deleted meanwhile.
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    m_panels->fitWindow();
    if (m_startPage)
        m_startPage->fitWindow();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_lessons->mayClose() && m_files->mayDiscard());
    if (!event->isAccepted())
        return;
    // The layout to remember is the user's own, not a lesson's.
    m_document->presentation().setOn(false);
    m_document->lesson().close();
    m_document->replace({});
    m_autosave->finish();
    writeSealed(m_settings, geometryKey, saveGeometry());
    writeSealed(m_settings, layoutKey, m_panels->state());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty() ||
        (event->mimeData()->hasText() && !event->mimeData()->hasUrls()))
        event->acceptProposedAction();
}

// A dialog opened inside the drop would keep the program that the file came from waiting.
void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QStringList handIns;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile() && mayHoldHandIns(url.toLocalFile()))
            handIns.append(url.toLocalFile());
    QMetaObject::invokeMethod(
        this,
        [this, handIns, path = droppedFile(*event), text = event->mimeData()->text().toUtf8()] {
            if (!handIns.isEmpty())
                m_exchange->mark(handIns);
            else if (path.isEmpty())
                m_files->takeDroppedText(text);
            else
                m_files->takeDropped(path);
        },
        Qt::QueuedConnection);
}

// Escape or Enter that no panel has used hands the keyboard back to the canvas.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        m_document->playback().stop();
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return ||
        event->key() == Qt::Key_Enter)
        m_canvas->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

} // namespace chalkline
