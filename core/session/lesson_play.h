#pragma once

#include "core/classroom/lesson.h"
#include "core/session/view_options.h"

namespace chalkline {

class Document;

/// The open lesson. Turning to a page puts its scene and settings into the document.
class LessonPlay {
public:
    explicit LessonPlay(Document& document) : m_document(document) {}

    /// Null if none is open.
    const Lesson* lesson() const { return m_lesson ? &*m_lesson : nullptr; }
    /// Null also while the scene for a new page is being made.
    const LessonPage* page() const { return m_isOnPage ? &m_lesson->pages[m_index] : nullptr; }
    std::size_t index() const { return m_index; }
    bool isTaskDone() const { return m_isTaskDone; }

    /// Whether it is the user's own or came from a file, and so can be saved over. Such a lesson
    /// stays open while another scene is, which may become its next page.
    bool isUsersOwn() const { return m_lesson && m_lesson->id.empty(); }

    void open(Lesson lesson);
    /// Opens one as still unsaved, at the page where it was left.
    void resume(Lesson lesson, const PageChanges& changes, std::size_t index);
    /// A page that has been changed comes back as it was left.
    void turnTo(std::size_t index);
    void restartPage();
    void close();

    /// The document calls these: when another scene is opened, and after any change.
    void leavePage();
    bool noticesTaskDone();

    /// The document as it is now, with no words yet.
    LessonPage capture() const;
    /// These start a lesson if none is open. A new page goes after the present one.
    void addPage(LessonPage page, const std::string& lessonTitle);
    void replacePage(LessonPage page, const std::string& lessonTitle);
    /// Without its only page the lesson closes, and leaves that scene open as unsaved.
    void removePage();
    /// Whether a deletion is the latest thing that can be undone.
    bool canRestorePage() const;
    void restorePage();
    void swapPageWith(std::size_t other);

    PageChanges pageChanges() const;
    /// The lesson as it would be with them.
    Lesson withPageChanges() const;

    bool hasUnsavedPages() const { return m_hasUnsavedPages; }
    /// On a built-in lesson, only what `holdsOwnWork`.
    bool hasWorkOnThisPage() const;
    /// Counts work on pages too.
    bool hasUnsavedWork() const;
    enum class Changed { Kept, LeftOut };
    void markSaved(Changed pages);

private:
    struct DeletedPage {
        LessonPage page;
        std::optional<Scene> tried;
        std::size_t index = 0;
        std::string lessonTitle;
    };

    bool isWork(std::size_t index, const Scene& changed) const;
    void insertPage(std::size_t index, LessonPage page, std::optional<Scene> tried);
    void show(std::size_t index);
    void putPageAside();
    void touch(const std::string& lessonTitle);

    Document& m_document;
    std::optional<Lesson> m_lesson;
    std::size_t m_index = 0;
    std::vector<std::optional<Scene>>
        m_tried;                        ///< For each page, how it was left if it was changed.
    std::vector<DeletedPage> m_deleted; ///< The latest last.
    int m_editsOnArrival = 0;           ///< How far the history had got when the page was shown.
    bool m_isOnPage = false;
    bool m_isTaskDone = false;
    bool m_hasUnsavedPages = false;
    PageChanges m_leftOut; ///< The changes that the user chose not to save.
};

} // namespace chalkline
