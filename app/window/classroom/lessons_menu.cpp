#include "app/window/classroom/lessons_menu.h"

#include "app/files/lessons.h"
#include "app/files/rescue_slot.h"
#include "app/files/save.h"
#include "app/widgets/listening.h"
#include "app/window/classroom/capture_dialog.h"
#include "app/window/classroom/worksheet_dialog.h"
#include "app/window/file_controller.h"
#include "app/window/prompts.h"
#include "core/numbers/sentence.h"
#include "core/session/document.h"
#include "core/session/live_content.h"
#include "core/text/words.h"

#include <QDir>
#include <QRandomGenerator>

namespace chalkline {

namespace {

/// "1", "1 and 2" or "1, 2, and 3".
QString listInWords(QStringList items) {
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return (items.size() == 1 ? LessonsMenu::tr("%1 and %2") : LessonsMenu::tr("%1, and %2"))
        .arg(items.join(", "), last);
}

} // namespace

LessonsMenu::LessonsMenu(Document& document, FileController& files, Prompts& prompts,
                         QWidget* window)
    : QMenu(tr("&Lessons"), window), m_document(document), m_files(files), m_prompts(prompts),
      m_teaching(new QMenu(tr("Te&ach"), window)) {
    QMenu* group = nullptr;
    for (const LessonEntry& lesson : builtInLessonEntries()) {
        if (!group || group->title() != lesson.group)
            group = addMenu(lesson.group);
        group->addAction(lesson.title, this, [this, &lesson] { openLesson(lesson.path); })
            ->setWhatsThis(lesson.pageTitles.join('\n')); // For the search.
    }
    addSeparator();
    QMenu* topics = addMenu(tr("&Practise"));
    for (const PracticeTopic& topic : practiceTopics()) {
        group = topic.heading ? topics->addMenu(chalkline::tr(topic.heading))
                : topic.draft ? group
                              : topics;
        group->addAction(QString::fromStdString(translated(topic.title)), this, [this, &topic] {
            constexpr quint32 seeds = 1000;
            if (m_files.mayLeaveLesson() && m_files.letGo())
                m_document.practice().start(topic, QRandomGenerator::global()->bounded(seeds));
        });
    }
    addSeparator();
    addMaking();
    m_teaching->addSeparator();
    m_teaching->addAction(tr("Make a &worksheet…"), this, [this, window] {
        (new WorksheetDialog(m_files, m_document, window))->open();
    });

    files.setLessonGuard([this] { return m_document.lesson().isUsersOwn() || mayClose(); });
    connect(&files, &FileController::lessonRequested, this, &LessonsMenu::openLesson);
    connect(&files, &FileController::lessonSaveRequested, this, [this] { save({}); });
}

void LessonsMenu::addMaking() {
    LessonPlay* play = &m_document.lesson();
    QAction* capturing = m_teaching->addAction(tr("&Capture a page…"), Qt::CTRL | Qt::Key_K, this,
                                               [this] { writePage(PageToWrite::New); });
    QAction* practising = m_teaching->addAction(tr("&Add a page of practice…"), this,
                                                [this] { writePage(PageToWrite::Practice); });
    QAction* copying =
        m_teaching->addAction(tr("&Edit a copy of this lesson"), this, &LessonsMenu::editCopy);
    QMenu* page = m_teaching->addMenu(tr("&This page"));
    QAction* onward = addAction(tr("&Next page"), Qt::CTRL | Qt::Key_PageDown, this,
                                [this, play] { turnTo(play->index() + 1); });
    QAction* back = addAction(tr("The page &before"), Qt::CTRL | Qt::Key_PageUp, this,
                              [this, play] { turnTo(play->index() - 1); });
    QAction* restarting = addAction(tr("&Start this page again"), this, &LessonsMenu::restartPage);
    page->addAction(tr("Re&write it, with the scene as it is now…"), this,
                    [this] { writePage(PageToWrite::ThisOne); });
    QAction* earlier = page->addAction(
        tr("Move it &earlier"), this, [play] { play->movePage(play->index(), play->index() - 1); });
    QAction* later = page->addAction(tr("Move it &later"), this,
                                     [play] { play->movePage(play->index(), play->index() + 1); });
    page->addAction(tr("&Delete it"), this, &LessonsMenu::deletePage);
    addAction(tr("&Open a lesson…"), this, [this] {
        if (const QString path = m_prompts.askFileToOpen(tr("Open"), {}, {lessonEnding});
            !path.isEmpty())
            openLesson(path);
    });
    const QList<QAction*> onLesson{
        m_teaching->addAction(tr("&Save the lesson as…"), this,
                              [this] { saveUnder(lessonTitle(), {}); }),
        addAction(tr("C&lose the lesson"), this, &LessonsMenu::closeLesson)};
    listen(m_document.changed, this, [=, this](Changes changes) {
        if (!(changes & (Change::Classroom | Change::Replaced)))
            return;
        if (!play->isUsersOwn())
            m_path.clear();
        capturing->setEnabled(!m_document.practice().exercise() && !play->student());
        copying->setEnabled(play->page() && !play->isUsersOwn());
        practising->setEnabled(!play->student());
        onward->setEnabled(play->page() && play->index() + 1 < play->lesson()->pages.size());
        back->setEnabled(play->page() && play->index() > 0);
        restarting->setEnabled(play->page() && !play->student());
        page->setEnabled(play->page() && !play->student());
        earlier->setEnabled(play->index() > 0);
        later->setEnabled(onward->isEnabled());
        for (QAction* action : onLesson)
            action->setEnabled(play->lesson() != nullptr);
    });
}

void LessonsMenu::openLesson(const QString& path) {
    auto lesson = loadLesson(path);
    if (!lesson)
        return m_files.explainFailure(path, lesson.error());
    if (mayClose() && m_files.letGo()) {
        m_document.lesson().open(std::move(*lesson));
        m_path = m_document.lesson().isUsersOwn() ? QFileInfo(path).absoluteFilePath() : QString();
        m_guard = OverwriteGuard::of(m_path);
        if (!m_path.isEmpty())
            m_files.remember(m_path);
    }
    parentWidget()->setFocus();
}

void LessonsMenu::editCopy() {
    LessonPlay& play = m_document.lesson();
    emit m_files.aboutToUseScene();
    Lesson copy = *play.lesson();
    copy.id.clear();
    play.resume(std::move(copy), play.pageChanges(), play.index());
}

void LessonsMenu::turnTo(std::size_t index) {
    const Lesson& lesson = *m_document.lesson().lesson();
    if (index < lesson.pages.size()) {
        if (m_files.letGo())
            m_document.lesson().turnTo(index);
        return;
    }
    const auto& all = builtInLessons();
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const Lesson& other) { return other.id == lesson.id; });
    openLesson("lesson:" +
               QString::fromStdString(
                   all[static_cast<std::size_t>(found - all.begin() + 1) % all.size()].id));
}

void LessonsMenu::closeLesson() {
    if (!mayClose())
        return;
    const bool isPageGivenUp = m_document.lesson().page() && unsavedLesson();
    m_document.lesson().close();
    if (isPageGivenUp) {
        m_files.forgetSource();
        m_document.replace({});
    }
}

std::optional<UnsavedLesson> LessonsMenu::unsavedLesson() const {
    const LessonPlay& play = m_document.lesson();
    if (!play.hasUnsavedWork() && !isFileGone())
        return std::nullopt;
    return UnsavedLesson{
        *play.lesson(), play.pageChanges(), play.index(), {m_path, m_guard.digest()}};
}

void LessonsMenu::resume(UnsavedLesson lesson) {
    m_document.lesson().resume(std::move(lesson.content), lesson.changes, lesson.openPage);
    m_path = lesson.origin.path;
    m_guard = OverwriteGuard(lesson.origin.digest);
}

QString LessonsMenu::lessonTitle() const {
    return QString::fromStdString(m_document.lesson().lesson()->title);
}

QString LessonsMenu::lessonName() const {
    return m_path.isEmpty() ? lessonTitle() : QFileInfo(m_path).fileName();
}

bool LessonsMenu::isFileGone() const {
    return m_document.lesson().isUsersOwn() && !m_path.isEmpty() && !QFileInfo::exists(m_path);
}

void LessonsMenu::restartPage() {
    emit m_files.aboutToUseScene();
    if (!m_document.lesson().hasWorkOnThisPage() ||
        m_prompts.askChoice(tr("Throw away your changes to this page?"), {tr("&Throw them away")}))
        m_document.lesson().restartPage();
}

bool LessonsMenu::mayClose() {
    emit m_files.aboutToUseScene();
    if (!unsavedLesson())
        return true;
    const QString name = isFileGone()       ? tr("%1, whose file has been deleted")
                         : m_path.isEmpty() ? tr("the lesson \"%1\"")
                                            : "%1";
    const Prompts::Unsaved answer = m_prompts.askAboutUnsaved(name.arg(lessonName()));
    // If changed pages are all that is unsaved, they are what the user has just asked to save.
    const auto pages =
        m_document.lesson().hasUnsavedPages() ? std::nullopt : std::optional(Changed::Kept);
    return answer == Prompts::Unsaved::Discard || (answer == Prompts::Unsaved::Save && save(pages));
}

void LessonsMenu::deletePage() {
    emit m_files.aboutToUseScene();
    const std::size_t number = m_document.lesson().index() + 1;
    m_files.forgetSource();
    m_document.lesson().removePage();
    emit m_files.done(tr("Deleted page %1. Undo brings it back.").arg(number));
}

void LessonsMenu::movePage(std::size_t from, std::size_t to) {
    if (m_files.letGo())
        m_document.lesson().movePage(from, to);
}

void LessonsMenu::writePage(PageToWrite which) {
    emit m_files.aboutToUseScene();
    if (which == PageToWrite::Practice && !m_files.mayDiscard())
        return;
    auto* dialog = new CaptureDialog(formFor(m_document, which, m_draft), m_document.preferences(),
                                     parentWidget());
    if (which == PageToWrite::New)
        connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
            m_draft = result == QDialog::Accepted ? LessonPage() : dialog->form().draft();
        });
    connect(dialog, &QDialog::accepted, this, [this, dialog, which] {
        m_files.forgetSource(); // From now on the scene is the page's, and no longer its file's.
        (m_document.lesson().*
         (which == PageToWrite::ThisOne ? &LessonPlay::replacePage : &LessonPlay::addPage))(
            dialog->form().draft(), dialog->form().lessonTitle());
    });
    dialog->open();
}

std::optional<LessonPlay::Changed> LessonsMenu::askAboutChangedPages() {
    QStringList numbers;
    for (const auto& change : m_document.lesson().pageChanges())
        numbers.append(QString::number(change.first + 1));
    if (numbers.isEmpty())
        return Changed::Kept;
    const QString question = QString::fromStdString(sentence(
        trCount("The scene of page {0} has been changed. Should the file have the changes?",
                "The scenes of pages {0} have been changed. Should the file have the changes?",
                static_cast<std::size_t>(numbers.size())),
        listInWords(numbers).toStdString()));
    const auto answer = m_prompts.askChoice(
        question, {tr("&Keep the changes in the lesson"), tr("&Leave them out")});
    return answer ? std::optional(static_cast<Changed>(*answer)) : std::nullopt;
}

bool LessonsMenu::save(std::optional<Changed> pages) {
    if (m_path.isEmpty())
        return saveUnder(lessonTitle(), pages);
    const Overwrite verdict = m_guard.judge(m_path, m_prompts);
    if (verdict != Overwrite::Write)
        return verdict == Overwrite::WriteElsewhere &&
               saveUnder(OverwriteGuard::stemBeside(m_path), pages);
    pages = pages ? pages : askAboutChangedPages();
    return pages && write(m_path, *pages);
}

bool LessonsMenu::saveUnder(const QString& suggestedStem, std::optional<Changed> pages) {
    pages = pages ? pages : askAboutChangedPages();
    const QString path =
        pages ? m_files.askPath(tr("Save the lesson"), lessonEnding, suggestedStem) : QString();
    return !path.isEmpty() && write(path, *pages);
}

bool LessonsMenu::write(const QString& path, Changed pages) {
    LessonPlay& play = m_document.lesson();
    const Lesson lesson = pages == Changed::Kept ? play.withPageChanges() : *play.lesson();
    if (const auto problem = problemOf(lesson)) { // The file would not open again.
        m_prompts.showProblem(tr("The lesson could not be saved"),
                              QString::fromStdString(problem->text()));
        return false;
    }
    if (const auto error = saveBytes(path, QByteArray::fromStdString(writeLesson(lesson)))) {
        m_files.explainFailedSave(tr("The lesson could not be saved"), path, *error);
        return false;
    }
    m_path = QFileInfo(path).absoluteFilePath();
    m_guard = OverwriteGuard::of(path);
    play.markSaved(pages);
    m_files.remember(m_path);
    emit m_files.done(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    return true;
}

} // namespace chalkline
