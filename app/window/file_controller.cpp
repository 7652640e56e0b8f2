#include "app/window/file_controller.h"

#include "app/export/formats.h"
#include "app/files/levels.h"
#include "app/files/load.h"
#include "app/files/rescue_slot.h"
#include "app/widgets/listening.h"
#include "app/window/prompts.h"
#include "core/classroom/built_in.h"

#include <QDir>
#include <QSettings>

namespace chalkline {

namespace {

constexpr auto recentKey = "files/recent";
constexpr auto folderKey = "files/folder";

QString problemText(const QString& path, const Error& error) {
    return QDir::toNativeSeparators(path) + "\n\n" + explained({{}, error.cause}) +
           (error.place.empty() ? QString() : "\n(" + QString::fromStdString(error.place) + ")");
}

} // namespace

FileController::FileController(Document& document, QSettings& settings, Prompts& prompts,
                               QObject* parent)
    : QObject(parent), m_document(document), m_settings(settings), m_prompts(prompts) {}

void FileController::startNew() {
    if (mayReplace())
        adopt({}, {}, false);
}

void FileController::openExample() {
    openBuiltIn(inUsersLanguage(loadFile(":/scenes/welcome.chalk")->scene));
}

bool FileController::openBuiltIn(Scene scene) {
    if (!mayReplace())
        return false;
    adopt(std::move(scene), {}, false);
    m_document.balls().setGhosts({});
    return true;
}

void FileController::explainFailure(const QString& source, const Error& error,
                                    const QString& name) {
    m_prompts.showProblem(
        tr("%1 could not be opened").arg(name.isEmpty() ? QFileInfo(source).fileName() : name),
        problemText(source, error));
}

void FileController::explainFailedSave(const QString& headline, const QString& path,
                                       const Error& error) {
    m_prompts.showProblem(headline, problemText(path, error) + "\n\n" +
                                        tr("Your work is still open, and no file has been changed. "
                                           "Try saving it in another folder, or on another disk."));
}

bool FileController::letGo() {
    if (!mayDiscard())
        return false;
    forgetSource();
    return true;
}

void FileController::forgetSource() {
    m_source.clear();
    m_isNative = false;
}

void FileController::adopt(Scene scene, const QString& source, bool isNative) {
    m_source = source;
    m_isNative = isNative;
    m_guard = isNative ? OverwriteGuard::of(source) : OverwriteGuard();
    m_document.replace(std::move(scene));
    emit nameChanged();
}

bool FileController::save() {
    if (!m_isNative)
        return saveAs();
    const Overwrite verdict = m_guard.judge(m_source, m_prompts);
    return verdict == Overwrite::WriteElsewhere ? saveUnder(OverwriteGuard::stemBeside(m_source))
                                                : verdict == Overwrite::Write && write(m_source);
}

void FileController::saveWhatIsOpen() {
    emit aboutToUseScene();
    if (m_document.lesson().page() && m_document.lesson().isUsersOwn())
        emit lessonSaveRequested();
    else
        save();
}

bool FileController::saveUnder(const QString& suggestedStem) {
    const QString path = askPath(tr("Save as"), "chalk", suggestedStem);
    return !path.isEmpty() && write(path);
}

bool FileController::write(const QString& path) {
    emit aboutToUseScene();
    if (const auto error = exportFile(path, {m_document.committed()})) {
        explainFailedSave(tr("The scene could not be saved"), path, *error);
        return false;
    }
    m_source = QFileInfo(path).absoluteFilePath();
    m_isNative = true;
    m_guard = OverwriteGuard::of(path);
    m_document.history().setClean();
    remember(m_source);
    emit nameChanged();
    emit done(tr("Saved %1.").arg(QDir::toNativeSeparators(m_source)));
    return true;
}

void FileController::rememberFolderOf(const QString& path) {
    m_settings.setValue(folderKey, QFileInfo(path).absolutePath());
}

/// The answer always has the ending, so that "Lesson 1.2" is not taken for a format.
QString FileController::askPath(const QString& title, const QString& ending, QString stem) {
    const QFileInfo source(m_source);
    const QDir folder(m_source.isEmpty() ? lastFolder() : source.path());
    if (stem.isEmpty())
        stem = m_source.isEmpty() ? displayName() : source.completeBaseName();
    stem.replace('/', '-').replace(':', '-');
    QString path = m_prompts.askFileToWrite(title, folder.filePath(stem + '.' + ending));
    if (path.isEmpty() || path.endsWith('.' + ending, Qt::CaseInsensitive))
        return path;
    path += '.' + ending;
    // The dialog asked about replacing the name as it was typed, not this one.
    return QFileInfo::exists(path)
               ? m_prompts.askFileToWrite(title, path) == path ? path : QString()
               : path;
}

bool FileController::isFileGone() const {
    return m_isNative && !QFileInfo::exists(m_source);
}

UnsavedWork FileController::unsavedScene() const {
    // A page's scene is its lesson's to save, and play in a built-in level is not work.
    if ((!m_document.isEdited() && !isFileGone()) ||
        (m_source.isEmpty() &&
         (m_document.lesson().page() || levelNumberOf(m_document.withTyping()))))
        return {};
    return {displayName(), m_document.withTyping(),
            m_isNative ? Origin{m_source, m_guard.digest()} : Origin()};
}

void FileController::resume(UnsavedWork work) {
    adopt(std::move(*work.scene), work.origin.path, !work.origin.path.isEmpty());
    m_guard = OverwriteGuard(work.origin.digest);
    m_document.history().resetClean();
}

bool FileController::mayDiscard() {
    emit aboutToUseScene();
    if (unsavedScene().isEmpty())
        return true;
    const Prompts::Unsaved answer = m_prompts.askAboutUnsaved(
        isFileGone() ? tr("%1, whose file has been deleted").arg(displayName()) : displayName());
    return answer == Prompts::Unsaved::Discard || (answer == Prompts::Unsaved::Save && save());
}

QString FileController::displayName() const {
    if (!m_source.isEmpty())
        return m_isNative ? QFileInfo(m_source).fileName() : QFileInfo(m_source).completeBaseName();
    const std::string& title = m_document.lesson().page() ? m_document.lesson().lesson()->title
                                                          : m_document.committed().title;
    return title.empty() ? tr("Untitled") : QString::fromStdString(title);
}

QString FileController::lastFolder() const {
    return m_settings.value(folderKey).toString();
}

QStringList FileController::recentFiles() const {
    return m_settings.value(recentKey).toStringList();
}

void FileController::clearRecentFiles() {
    m_settings.remove(recentKey);
}

void FileController::remember(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    m_settings.setValue(recentKey, recent.mid(0, mostRecent));
    rememberFolderOf(path);
}

} // namespace chalkline
