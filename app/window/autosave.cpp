#include "app/window/autosave.h"

#include "app/widgets/listening.h"
#include "app/window/classroom/lessons_menu.h"
#include "app/window/file_controller.h"
#include "app/window/prompts.h"

#include <QDir>
#include <QLocale>

namespace chalkline {

Autosave::Autosave(Document& document, FileController& files, LessonsMenu& lessons,
                   Prompts& prompts, QString folder, QObject* parent)
    : QObject(parent), m_document(document), m_files(files), m_lessons(lessons), m_prompts(prompts),
      m_folder(std::move(folder)), m_slot(RescueSlot::makeIn(m_folder)) {
    using namespace std::chrono_literals;
    m_timer.setSingleShot(true);
    m_timer.setInterval(1s);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_writing.valid() && m_writing.wait_for(0s) != std::future_status::ready)
            m_timer.start();
        else
            beginWriting();
    });
    // The timer is not put back by each edit, or steady work would never be copied.
    const auto schedule = [this] {
        if (!m_timer.isActive())
            m_timer.start();
    };
    listen(document.changed, this, [schedule](Changes changes) {
        if (changes & (Change::History | Change::Classroom))
            schedule();
    });
    listen(document.typed, this, schedule);
    connect(&files, &FileController::done, this, schedule);
    // Work also becomes unsaved when its file is deleted, which nobody announces.
    auto* lookout = new QTimer(this);
    connect(lookout, &QTimer::timeout, this, schedule);
    lookout->start(5s);
}

UnsavedWork Autosave::unsavedWork() const {
    UnsavedWork work = m_files.unsavedScene();
    work.lesson = m_lessons.unsavedLesson();
    if (work.lesson)
        work.name = m_lessons.lessonName();
    return work.isEmpty() ? UnsavedWork() : work;
}

// The copy shares the scene's objects, which never change, so another thread can write them.
void Autosave::beginWriting() {
    endWriting();
    UnsavedWork work = unsavedWork();
    if (work == m_written && !m_hasFailed)
        return;
    m_hasWarned = m_hasWarned && work == m_written;
    m_written = work;
    m_writing = std::async(std::launch::async, [slot = m_slot.get(), copy = std::move(work)] {
        return slot->write(copy);
    });
    m_timer.start(); // To hear how it went.
}

void Autosave::endWriting() {
    if (!m_writing.valid())
        return;
    const std::optional<Error> error = m_writing.get();
    m_hasFailed = error.has_value();
    if (error && !std::exchange(m_hasWarned, true))
        m_document.notice(tr("There is no automatic copy of your work, so save it soon. %1 (%2)")
                              .arg(explained(*error), QDir::toNativeSeparators(m_folder))
                              .toStdString());
}

void Autosave::flush() {
    beginWriting();
    endWriting();
}

void Autosave::finish() {
    m_timer.stop();
    endWriting();
    m_slot->clear();
    m_written = {};
}

bool Autosave::offerRecovery(const QString& wanted) {
    auto abandoned = RescueSlot::abandonedIn(m_folder);
    for (auto slot = abandoned.begin(); slot != abandoned.end(); ++slot) {
        const auto answer = m_prompts.askChoice(
            tr("Chalkline stopped before \"%1\" was saved. There is a copy from %2.\n\n"
               "If you cancel, the copy is kept under File > Recover unsaved work.")
                .arg((*slot)->name(),
                     QLocale().toString((*slot)->savedAt(),
                                        tr("d MMMM, HH:mm:ss", "a QDateTime format"))),
            {tr("&Recover it"), tr("&Throw it away")});
        if (answer == 1)
            (*slot)->clear();
        if (answer != 0 || !recover(*slot))
            continue;
        const bool isMoreWaiting = slot + 1 != abandoned.end();
        const bool isStillWanted =
            !wanted.isEmpty() && !m_written.comesFrom(QFileInfo(wanted).absoluteFilePath());
        abandoned.clear(); // Unlocks them for the other window.
        if (isMoreWaiting || isStillWanted)
            m_prompts.startAnotherWindow(isStillWanted ? wanted : QString());
        return true;
    }
    return false;
}

void Autosave::lookForWork() {
    if (RescueSlot::abandonedIn(m_folder).empty())
        m_prompts.showInformation(
            tr("There is nothing to recover"),
            tr("Unsaved work is offered here if Chalkline has stopped unexpectedly."));
    else
        offerRecovery();
}

// The window takes the slot over, so that the work is at no moment without a copy.
bool Autosave::recover(std::unique_ptr<RescueSlot>& slot) {
    auto work = slot->read();
    if (!work) {
        m_files.explainFailure(slot->path(), work.error(), tr("The copy of %1").arg(slot->name()));
        return false;
    }
    if (!(work->lesson ? m_lessons.mayClose() : m_files.mayLeaveLesson()) || !m_files.mayDiscard())
        return false;
    finish();
    m_slot = std::move(slot);
    m_written = *work;
    m_files.forgetSource();
    if (work->lesson)
        m_lessons.resume(std::move(*work->lesson));
    if (work->scene)
        m_files.resume(std::move(*work));
    return true;
}

} // namespace chalkline
