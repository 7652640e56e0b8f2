#include "core/session/lesson_play.h"

#include "core/classroom/task_check.h"
#include "core/scene/challenge.h"
#include "core/session/document.h"
#include "core/text/words.h"

#include <utility>

namespace chalkline {
namespace {

/// With room to carry a task out in.
Box fieldFor(const LessonPage& page) {
    Box box = boundsOf(page.scene);
    if (box.isEmpty())
        return box;
    const double size = length(box.size());
    if (page.needs(PanelId::Vectors) && size > 2)
        box.include(Box::around({-5, -3}, {6, 5}));
    return box.grown(page.needs(PanelId::Vectors) || lockedGoalOf(page.scene) ? 0 : size / 9);
}

std::vector<ObjectId> idsOf(const std::vector<std::string>& names, const Scene& scene) {
    std::vector<ObjectId> ids;
    for (const std::string& name : names)
        if (const ObjectPtr object = scene.findByName(name))
            ids.push_back(object->id);
    return ids;
}

std::vector<std::string> namesOf(const std::vector<ObjectId>& ids, const Scene& scene) {
    std::vector<std::string> names;
    for (const ObjectId id : ids)
        if (const ObjectPtr object = scene.find(id))
            names.push_back(object->name);
    return names;
}

} // namespace

void LessonPlay::open(Lesson lesson) {
    m_lesson = std::move(lesson);
    m_hasUnsavedPages = false;
    m_tried.assign(m_lesson->pages.size(), std::nullopt);
    m_leftOut.clear();
    m_deleted.clear();
    show(0);
}

void LessonPlay::turnTo(std::size_t index) {
    if (!m_lesson || index >= m_lesson->pages.size())
        return;
    putPageAside();
    show(index);
}

void LessonPlay::putPageAside() {
    if (page())
        m_tried[m_index] =
            m_document.history().isClean() ? std::nullopt : std::optional(m_document.committed());
}

void LessonPlay::resume(Lesson lesson, const PageChanges& changes, std::size_t index) {
    close();
    open(std::move(lesson));
    m_hasUnsavedPages = true;
    for (const auto& [changed, scene] : changes)
        m_tried.at(changed) = scene;
    show(std::min(index, m_tried.size() - 1));
}

PageChanges LessonPlay::pageChanges() const {
    PageChanges changes;
    for (std::size_t i = 0; m_lesson && i < m_tried.size(); ++i) {
        const bool isOpen = page() && i == m_index;
        if (isOpen ? m_document.isEdited() : m_tried[i].has_value())
            changes.emplace(i, isOpen ? m_document.withTyping() : *m_tried[i]);
    }
    return changes;
}

Lesson LessonPlay::withPageChanges() const {
    Lesson changed = *m_lesson;
    for (const auto& [index, scene] : pageChanges()) {
        LessonPage& kept = changed.pages[index];
        kept.scene = scene;
        if (page() && index == m_index) {
            kept.selection = namesOf(m_document.selection().ids, scene);
            kept.focus = namesOf(m_document.touched(), scene);
        }
        for (std::vector<std::string>* names : {&kept.selection, &kept.focus})
            *names = namesOf(idsOf(*names, kept.scene), kept.scene);
    }
    return changed;
}

bool LessonPlay::isWork(std::size_t index, const Scene& changed) const {
    return isUsersOwn() || holdsOwnWork(changed, m_lesson->pages[index].scene);
}

bool LessonPlay::hasWorkOnThisPage() const {
    return page() && !m_document.history().isClean() && isWork(m_index, m_document.committed());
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
        m_tried.assign(m_tried.size(), std::nullopt);
        if (page())
            m_document.history().setClean();
    }
    touch(std::string(m_lesson->title)); // A saved copy of a built-in lesson is the user's own.
    m_hasUnsavedPages = false;
    m_leftOut = pageChanges();
    m_document.announceClassroom();
}

void LessonPlay::restartPage() {
    m_tried.at(m_index).reset();
    show(m_index);
}

void LessonPlay::show(std::size_t index) {
    const LessonPage& page = m_lesson->pages[index];
    m_isOnPage = m_isTaskDone = false;
    m_document.practice().stop();
    m_document.stage(page.scene, {fieldFor(page), page.view});
    const std::string stepped = page.steps ? page.steps->algorithm : "";
    const CellMethod shaded = stepped == "dda"         ? CellMethod::Dda
                              : stepped == "traversal" ? CellMethod::Traversal
                                                       : CellMethod::Bresenham;
    m_document.setPageLook(PageLook{page.constructions, page.regions, shaded, page.notation});
    if (m_tried[index])
        m_document.commit({tr("Changes to the page"), *m_tried[index]});
    m_document.setTouched(idsOf(page.focus, page.scene));
    m_document.select({idsOf(page.selection, page.scene)});
    m_document.balls().setFramesPerSecond(page.framesPerSecond);
    m_document.balls().setGhosts(page.ghosts);
    if (page.steps)
        m_document.playback().show(*findAlgorithm(page.steps->algorithm),
                                   page.steps->step.value_or(0));
    if (page.steps && !page.steps->step)
        m_document.playback().stop();
    m_index = index;
    m_editsOnArrival = m_document.history().index();
    m_isOnPage = true;
    m_document.announceClassroom();
}

void LessonPlay::leavePage() {
    putPageAside();
    m_isOnPage = false;
    if (!isUsersOwn()) {
        m_lesson.reset();
        m_deleted.clear();
        m_hasUnsavedPages = false;
    }
    m_document.setPageLook(std::nullopt);
}

void LessonPlay::close() {
    m_hasUnsavedPages = m_isOnPage = false;
    m_lesson.reset();
    leavePage();
    m_document.announceClassroom();
}

bool LessonPlay::noticesTaskDone() {
    if (!page() || m_isTaskDone || page()->task.check.empty())
        return false;
    const Playback& playback = m_document.playback();
    const auto outcome = holds(
        page()->task.check,
        {m_document.scene(), m_document.focus(), m_document.balls().run(),
         playback.isRunning() && playback.position() + 1 >= m_document.presentation().stepCount()});
    m_isTaskDone = outcome && *outcome;
    return m_isTaskDone;
}

LessonPage LessonPlay::capture() const {
    LessonPage captured{.scene = m_document.committed(),
                        .constructions = m_document.options().annotations,
                        .regions = m_document.options().regionMap,
                        .ghosts = m_document.balls().setup().ghosts,
                        .framesPerSecond = m_document.balls().setup().framesPerSecond};
    const Focus& focus = m_document.focus();
    const Playback& playback = m_document.playback();
    const std::array<bool, allPanelIds.size()> isNeeded{focus.firstVector != nullptr,
                                                        focus.point && focus.polygon,
                                                        focus.ray != nullptr,
                                                        focus.comparesSegments,
                                                        focus.ball != nullptr,
                                                        goalOf(captured.scene) != nullptr,
                                                        m_document.presentation().hasSteps(),
                                                        focus.explained != nullptr};
    for (const PanelId panel : allPanelIds)
        if (isNeeded.at(static_cast<std::size_t>(panel)))
            captured.panels.push_back(panel);
    captured.selection = namesOf(m_document.selection().ids, captured.scene);
    captured.focus = namesOf(m_document.touched(), captured.scene);
    captured.notation = m_document.notation();
    captured.notation->yAxis = YAxis::Up;
    if (m_document.isViewChosen())
        captured.view = m_document.view();
    if (playback.isRunning())
        captured.steps = {std::string(playback.columns().at(playback.chosen()).algorithm->id),
                          playback.position()};
    else if (page() && page()->steps)
        captured.steps = {page()->steps->algorithm};
    return captured;
}

void LessonPlay::touch(const std::string& lessonTitle) {
    m_lesson = Lesson{.title = lessonTitle,
                      .pages = m_lesson ? std::move(m_lesson->pages) : std::vector<LessonPage>()};
    m_hasUnsavedPages = true;
}

void LessonPlay::addPage(LessonPage page, const std::string& lessonTitle) {
    if (!m_lesson)
        m_deleted.clear();
    touch(lessonTitle);
    insertPage(m_lesson->pages.empty() ? 0 : m_index + 1, std::move(page), std::nullopt);
}

void LessonPlay::insertPage(std::size_t index, LessonPage page, std::optional<Scene> tried) {
    const auto offset = static_cast<std::ptrdiff_t>(index);
    m_tried.resize(m_lesson->pages.size());
    m_tried.insert(m_tried.begin() + offset, std::move(tried));
    m_lesson->pages.insert(m_lesson->pages.begin() + offset, std::move(page));
    show(index);
}

void LessonPlay::replacePage(LessonPage page, const std::string& lessonTitle) {
    touch(lessonTitle);
    m_lesson->pages.at(m_index) = std::move(page);
    restartPage();
}

void LessonPlay::removePage() {
    putPageAside();
    std::vector<DeletedPage> deleted = std::move(m_deleted);
    deleted.push_back({*page(), m_tried[m_index], m_index, m_lesson->title});
    const bool isOnlyPage = m_lesson->pages.size() == 1;
    if (isOnlyPage)
        close();
    m_deleted = std::move(deleted);
    if (isOnlyPage) {
        m_editsOnArrival = m_document.history().index();
        m_document.history().resetClean();
        return m_document.announceClassroom();
    }
    touch(std::string(m_lesson->title));
    m_lesson->pages.erase(m_lesson->pages.begin() + static_cast<std::ptrdiff_t>(m_index));
    m_tried.erase(m_tried.begin() + static_cast<std::ptrdiff_t>(m_index));
    show(std::min(m_index, m_lesson->pages.size() - 1));
}

bool LessonPlay::canRestorePage() const {
    return !m_deleted.empty() && (page() || !m_lesson) &&
           m_document.history().index() <= m_editsOnArrival;
}

void LessonPlay::restorePage() {
    putPageAside();
    DeletedPage deleted = std::move(m_deleted.back());
    m_deleted.pop_back();
    touch(m_lesson ? std::string(m_lesson->title) : deleted.lessonTitle);
    insertPage(std::min(deleted.index, m_lesson->pages.size()), std::move(deleted.page),
               std::move(deleted.tried));
}

void LessonPlay::swapPageWith(std::size_t other) {
    touch(std::string(m_lesson->title));
    std::swap(m_lesson->pages.at(m_index), m_lesson->pages.at(other));
    std::swap(m_tried.at(m_index), m_tried.at(other));
    m_index = other;
    turnTo(other);
}

} // namespace chalkline
