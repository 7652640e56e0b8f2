#pragma once

#include "app/files/rescue_slot.h"

#include <QTimer>

#include <future>

namespace chalkline {

class Document;
class FileController;
class LessonsMenu;
class Prompts;

/// Keeps a copy of the window's unsaved work on disk, and offers back what a crash has left.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, FileController& files, LessonsMenu& lessons, Prompts& prompts,
             QString folder, QObject* parent);

    /// Asks about each piece of abandoned work until one is recovered, and says whether one was.
    /// The rest, and a file that was `wanted`, then go to another window.
    bool offerRecovery(const QString& wanted = {});
    /// The same on request, when it also says if there is none.
    void lookForWork();

    /// Brings the copy up to date, and waits for it. A timer does so without waiting.
    void flush();
    /// The user has chosen to close the window, so nothing is to be recovered.
    void finish();

private:
    UnsavedWork unsavedWork() const;
    void beginWriting();
    void endWriting();
    bool recover(std::unique_ptr<RescueSlot>& slot);

    Document& m_document;
    FileController& m_files;
    LessonsMenu& m_lessons;
    Prompts& m_prompts;
    QString m_folder;
    QTimer m_timer;
    UnsavedWork m_written;
    bool m_hasFailed = false;
    bool m_hasWarned = false; ///< That `m_written` could not be written.
    std::unique_ptr<RescueSlot> m_slot;
    std::future<std::optional<Error>> m_writing; ///< After `m_slot`, so that it ends first.
};

} // namespace chalkline
