#pragma once

#include "app/window/overwrite_guard.h"
#include "core/classroom/lesson.h"

#include <QMenu>

namespace chalkline {

class Document;
class FileController;
class Prompts;
struct UnsavedLesson;

/// Opening lessons, making and saving them, practice and worksheets.
class LessonsMenu : public QMenu {
    Q_OBJECT

public:
    LessonsMenu(Document& document, FileController& files, Prompts& prompts, QWidget* window);

    /// A file, or "lesson:ID".
    void openLesson(const QString& path);
    /// One past the last page is the next built-in lesson.
    void turnTo(std::size_t index);
    void closeLesson();
    /// Asks about unsaved pages, if there are any. True if the lesson may be let go.
    bool mayClose();

    /// None if the lesson may be let go without asking.
    std::optional<UnsavedLesson> unsavedLesson() const;
    void resume(UnsavedLesson lesson);

private:
    enum class Capture { NewPage, ThisPage };

    void addMaking();
    /// A lesson closes when its page gives way to another scene, unless it is being made.
    bool mayLeavePage();
    void capture(Capture what);
    bool save();
    bool saveAs();
    bool saveUnder(const QString& suggestedStem);
    bool write(const QString& path);
    /// False if the user cancels.
    bool offerToKeepChanges();

    Document& m_document;
    FileController& m_files;
    Prompts& m_prompts;
    QString m_path; ///< The lesson's file, if it has one.
    OverwriteGuard m_guard;
    LessonPage m_draft; ///< The words of a capture that was cancelled, for the next one.
};

} // namespace chalkline
