#include "core/session/lesson_play.h"

#include "core/classroom/givens.h"
#include "core/classroom/marks.h"
#include "core/classroom/task_check.h"
#include "core/numbers/sentence.h"
#include "core/session/document.h"
#include "core/session/page_capture.h"
#include "core/text/words.h"

namespace chalkline {

void LessonPlay::open(Lesson lesson) {
    m_lesson = std::move(lesson);
    m_hasUnsavedPages = false;
    m_work.assign(m_lesson->pages.size(), {});
    m_sitting.reset();
    m_leftOut.clear();
    m_history = {};
    show(0);
}

void LessonPlay::resume(Lesson lesson, const PageChanges& changes, std::size_t index,
                        bool arePagesSaved) {
    close();
    open(std::move(lesson));
    m_hasUnsavedPages = !arePagesSaved;
    for (const auto& [changed, scene] : changes)
        m_work.at(changed).scene = scene;
    show(std::min(index, m_work.size() - 1));
}

void LessonPlay::turnTo(std::size_t index) {
    if (!m_lesson || index >= m_lesson->pages.size())
        return;
    putPageAside();
    show(index);
}

void LessonPlay::restartPage() {
    putPageAside();
    m_work.at(m_index).scene.reset();
    m_work[m_index].setting.reset();
    show(m_index);
}

void LessonPlay::leavePage() {
    putPageAside();
    m_isOnPage = false;
    if (m_sitting)
        m_work = std::exchange(m_sitting, std::nullopt)->authorsWork;
    if (!isUsersOwn()) {
        m_lesson.reset();
        m_history = {};
        m_hasUnsavedPages = false;
    }
    m_document.setPageLook(std::nullopt);
}

void LessonPlay::close() {
    const bool wasPractice = page() && page()->practice;
    m_hasUnsavedPages = m_isOnPage = false;
    m_lesson.reset();
    leavePage();
    if (wasPractice)
        m_document.replace({});
    m_document.announceClassroom();
}

TaskSetting LessonPlay::taskSetting() const {
    const Playback& playback = m_document.playback();
    const BallPlay& balls = m_document.balls();
    return {namesOf(m_document.touched(), m_document.scene()),
            playback.isRunning() &&
                playback.position() + 1 >= m_document.presentation().stepCount(),
            balls.run() ? balls.run()->frame() : 0, balls.setup().framesPerSecond,
            balls.setup().ghosts};
}

PageWork LessonPlay::workOnPage() const {
    PageWork work{m_attempt ? m_attempt->replies() : Replies()};
    if (page()->practice) {
        work.questions = awaitsName() ? std::vector<Replies>() : m_document.practice().replies();
    } else if (m_done || !m_document.history().isClean()) {
        work.scene = m_document.committed();
        work.setting = m_done ? m_done->setting : taskSetting();
    }
    return work;
}

void LessonPlay::putPageAside() {
    if (page())
        m_work[m_index] = workOnPage();
}

void LessonPlay::show(std::size_t index) {
    const LessonPage& shown = m_lesson->pages[index];
    const PageWork& work = m_work[index];
    const std::string name = student() ? *student() : "";
    m_isOnPage = m_areGivensUnlocked = false;
    m_done.reset();
    m_document.practice().stop();
    m_start = sceneFor(shown, name);
    m_givens = givensOf(shown);
    showScene(shown, work);
    m_index = index;
    m_editsOnArrival = m_document.history().index();
    m_isOnPage = true;
    poseQuestion(work.replies);
    if (shown.practice && !awaitsName())
        m_document.practice().startSet(exercisesFor(shown, index, name), work.questions);
    m_document.announceClassroom();
}

void LessonPlay::showScene(const LessonPage& page, const PageWork& work) {
    stagePage(m_document, page, m_start, work.scene && m_sitting ? boundsOf(*work.scene) : Box());
    if (work.scene)
        m_document.commit(
            {tr("Changes to the page"),
             m_sitting ? withGivensPutBack(*work.scene, m_start, page) : *work.scene});
    setPageGoing(m_document, page);
    if (work.setting && doesTask(page, m_start, work))
        m_done = {m_document.committed(), *work.setting};
}

void LessonPlay::poseQuestion(const Replies& replies) {
    m_attempt.reset();
    if (page()->ask && !awaitsName())
        if (auto posed = attemptOf(*page(), m_document.committed(), replies))
            m_attempt = std::move(*posed);
}

bool LessonPlay::followTask() {
    if (!page() || page()->task.check.empty() || awaitsName())
        return false;
    const bool wasDone = isTaskDone();
    const Scene& scene = m_document.scene();
    if (m_done && m_done->scene == scene)
        return false;
    m_done.reset();
    const TaskSetting setting = taskSetting();
    const auto outcome =
        holds(page()->task.check,
              {scene, m_document.focus(), m_document.balls().run(), setting.isOnLastStep});
    if (outcome && *outcome)
        m_done = {scene, setting};
    return wasDone != isTaskDone();
}

std::optional<Error> LessonPlay::checkEdit(const Scene& before, const Scene& after) const {
    if (!page() || m_areGivensUnlocked)
        return std::nullopt;
    if (awaitsName() && before != after)
        return Error{{}, tr("type your name first, to get your own numbers")};
    for (const std::string& name : readingsIn(page()->task.check, m_start))
        if (after.findByName(name))
            return Error{{}, sentence(tr("this page keeps the name {0} for its task"), name)};
    return checkGivens(m_givens, before, after);
}

bool LessonPlay::isGiven(const Object& object) const {
    return page() && !m_areGivensUnlocked &&
           std::binary_search(m_givens.begin(), m_givens.end(), object.name);
}

void LessonPlay::setGivensUnlocked(bool areUnlocked) {
    if (!page() || m_sitting)
        return;
    m_areGivensUnlocked = areUnlocked;
    poseQuestion({});
    m_document.announceClassroom();
}

void LessonPlay::beginSitting(HandIn handIn, std::size_t index) {
    putPageAside();
    m_sitting = Sitting{std::move(handIn.student),
                        m_sitting ? std::move(m_sitting->authorsWork) : std::move(m_work)};
    m_work = std::move(handIn.pages);
    m_work.resize(m_lesson->pages.size());
    show(std::min(index, m_work.size() - 1));
}

void LessonPlay::endSitting() {
    if (!m_sitting)
        return;
    m_work = std::exchange(m_sitting, std::nullopt)->authorsWork;
    show(m_index);
}

HandIn LessonPlay::handIn() const {
    HandIn all{m_lesson->title, student() ? *student() : "", m_work, pageKeysOf(*m_lesson)};
    if (page())
        all.pages[m_index] = workOnPage();
    return all;
}

void LessonPlay::addPage(LessonPage page, const std::string& lessonTitle) {
    if (!m_lesson)
        m_history = {};
    edit({tr("Add page"),
          lessonTitle,
          {},
          m_lesson ? m_index + 1 : 0,
          PageEdit::Slot{std::move(page)}});
}

void LessonPlay::replacePage(LessonPage page, const std::string& lessonTitle) {
    edit({tr("Edit page"), lessonTitle, m_index, m_index, PageEdit::Slot{std::move(page)}});
}

void LessonPlay::removePage() {
    edit({tr("Delete page"), m_lesson->title, m_index});
}

void LessonPlay::movePage(std::size_t from, std::size_t to) {
    if (from != to)
        edit({tr("Move page"), m_lesson->title, from, to});
}

void LessonPlay::edit(PageEdit edit) {
    m_history.redoing.clear();
    m_history.undoing.push_back(apply(std::move(edit)));
    m_document.announceClassroom();
}

const PageEdit* LessonPlay::nextEdit(PageHistory::Way way) const {
    const History& edits = m_document.history();
    const bool isLatest = (page() || !m_lesson) && !m_sitting && edits.index() <= m_editsOnArrival;
    return isLatest && !m_history.towards(way).empty() ? &m_history.towards(way).back() : nullptr;
}

void LessonPlay::takeEdit(PageHistory::Way way) {
    using Way = PageHistory::Way;
    PageEdit next = std::move(m_history.towards(way).back());
    m_history.towards(way).pop_back();
    PageEdit inverse = apply(std::move(next));
    m_history.towards(way == Way::Undo ? Way::Redo : Way::Undo).push_back(std::move(inverse));
    m_document.announceClassroom();
}

PageEdit LessonPlay::apply(PageEdit edit) {
    endSitting();
    putPageAside();
    m_isOnPage = false;
    // A built-in lesson becomes the user's own.
    m_lesson = Lesson{.title = m_lesson ? m_lesson->title : edit.lessonTitle,
                      .pages = m_lesson ? std::move(m_lesson->pages) : std::vector<LessonPage>()};
    m_work.resize(m_lesson->pages.size());
    const std::size_t place = edit.to.value_or(edit.from.value_or(0));
    PageEdit inverse = std::move(edit).applyTo(*m_lesson, m_work);
    m_hasUnsavedPages = !m_work.empty();
    if (m_hasUnsavedPages) {
        show(std::min(place, m_work.size() - 1));
        return inverse;
    }
    m_lesson.reset();
    m_document.setPageLook(std::nullopt);
    if (inverse.put->page.practice) {
        m_document.practice().stop();
        m_document.stage({}, {});
    }
    m_editsOnArrival = m_document.history().index();
    m_document.history().resetClean();
    return inverse;
}

PageChanges LessonPlay::pageChanges() const {
    const std::vector<PageWork>& work = m_sitting ? m_sitting->authorsWork : m_work;
    PageChanges changes;
    for (std::size_t i = 0; m_lesson && i < work.size(); ++i) {
        const bool isOpen = page() && i == m_index && !m_sitting;
        if (isOpen ? m_document.isEdited()
                   : work[i].scene && work[i].scene != m_lesson->pages[i].scene)
            changes.emplace(i, isOpen ? m_document.withTyping() : *work[i].scene);
    }
    return changes;
}

Lesson LessonPlay::withPageChanges() const {
    Lesson changed = *m_lesson;
    for (const auto& [index, scene] : pageChanges()) {
        LessonPage& kept = changed.pages[index];
        kept.scene = scene;
        if (page() && index == m_index && !m_sitting) {
            kept.selection = namesOf(m_document.selection().ids, scene);
            kept.focus = namesOf(m_document.touched(), scene);
        }
        for (std::vector<std::string>* names :
             {&kept.selection, &kept.focus, &kept.locked, &kept.vary})
            *names = namesOf(idsOf(*names, kept.scene), kept.scene);
    }
    return changed;
}

bool LessonPlay::isWork(std::size_t index, const Scene& changed) const {
    return isUsersOwn() || holdsOwnWork(changed, m_lesson->pages[index].scene);
}

bool LessonPlay::hasWorkOnThisPage() const {
    return page() && !m_sitting && !m_document.history().isClean() &&
           isWork(m_index, m_document.committed());
}

bool LessonPlay::hasUnsavedWork() const {
    const PageChanges changes = pageChanges();
    const auto counts = [this](const auto& change) { return isWork(change.first, change.second); };
    return m_hasUnsavedPages ||
           (changes != m_leftOut && std::any_of(changes.begin(), changes.end(), counts));
}

void LessonPlay::markSaved(Changed pages) {
    if (pages == Changed::Kept) {
        m_lesson = withPageChanges();
        (m_sitting ? m_sitting->authorsWork : m_work).assign(m_work.size(), {});
        if (page() && !m_sitting) {
            m_start = page()->scene;
            m_document.history().setClean();
        }
    }
    m_lesson->id.clear(); // A saved copy of a built-in lesson is the user's own.
    m_lesson->group.clear();
    m_hasUnsavedPages = false;
    m_leftOut = pageChanges();
    m_document.announceClassroom();
}

} // namespace chalkline
