#include "app/window/file_controller.h"

#include "app/document/editing.h"
#include "app/export/formats.h"
#include "app/files/background_load.h"
#include "app/files/clipboard.h"
#include "app/files/lesson_format.h"
#include "app/files/levels.h"
#include "app/files/load.h"
#include "app/files/rescue_slot.h"
#include "app/window/prompts.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QSettings>

namespace chalkline {

namespace {

constexpr auto recentKey = "files/recent";
constexpr auto folderKey = "files/folder";

QString problemText(const QString& path, const Error& error) {
    return QDir::toNativeSeparators(path) + "\n\n" + asSentence({{}, error.cause}) +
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
    openBuiltIn(loadFile(":/scenes/welcome.chalk")->scene);
}

bool FileController::openBuiltIn(Scene scene) {
    if (!mayReplace())
        return false;
    adopt(std::move(scene), {}, false);
    m_document.balls().setGhosts({});
    return true;
}

void FileController::chooseAndOpen() {
    const QString path = m_prompts.askFileToOpen(m_settings.value(folderKey).toString(),
                                                 loadableEndings() << lessonEnding);
    if (!path.isEmpty())
        open(path);
}

FileController::Reader FileController::readerOf(const QString& path) {
    return [this, path](TableUse use) -> std::optional<Result<Loaded>> {
        BackgroundLoad load(path, use);
        if (!m_prompts.waitFor(load, QFileInfo(path).fileName()))
            return std::nullopt;
        return load.take();
    };
}

std::optional<Loaded> FileController::read(const Reader& reader, const QString& source) {
    auto loaded = reader(TableUse::Polygon);
    if (!loaded)
        return std::nullopt;
    // Too few rows for a polygon are still enough for points.
    const auto asPoints = *loaded ? std::nullopt : reader(TableUse::Points);
    if (*loaded ? (*loaded)->isTable : asPoints && *asPoints) {
        const auto use =
            m_prompts.askChoice(tr("What are the rows of %1?").arg(QFileInfo(source).fileName()),
                                {tr("Vertices of a &polygon"), tr("P&oints"), tr("&Vectors")});
        if (use != 0)
            loaded = use ? reader(static_cast<TableUse>(*use)) : std::nullopt;
    }
    if (loaded && *loaded)
        return std::move(**loaded);
    if (loaded)
        explainFailure(source, loaded->error());
    return std::nullopt;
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

void FileController::listSkipped(const Loaded& loaded, const QString& source) {
    if (!loaded.skipped.empty())
        m_prompts.showInformation(tr("Some of %1 was left out").arg(QFileInfo(source).fileName()),
                                  tr("Skipped: %1.").arg(skippedText(loaded)));
}

void FileController::open(const QString& path) {
    if (namesLesson(path))
        return emit lessonRequested(path);
    const QFileInfo file(path);
    // Reading comes first, so that nobody is asked to give up their work for a broken file.
    auto loaded = read(readerOf(path), path);
    const bool hadChanges = !m_document.history().isClean();
    if (!loaded || !mayReplace())
        return;
    // The answer may have been to save, and to this very file.
    if (hadChanges && m_isNative && QFileInfo(m_source) == file)
        loaded = read(readerOf(path), path);
    if (!loaded)
        return;
    adopt(std::move(loaded->scene), file.absoluteFilePath(),
          loaded->isNative && file.suffix().compare("chalk", Qt::CaseInsensitive) == 0);
    remember(m_source);
    listSkipped(*loaded, path);
}

void FileController::take(const Reader& reader, const QString& source, Destination destination) {
    const auto loaded = read(reader, source);
    if (!loaded)
        return;
    if (destination == Destination::ThisScene) {
        if (!Editing(m_document).insert(*loaded, tr("Import")))
            return;
    } else if (mayReplace()) {
        adopt(loaded->scene, {}, false);
        m_document.history().resetClean(); // It is in no file yet.
    } else {
        return;
    }
    listSkipped(*loaded, source);
}

std::optional<FileController::Destination> FileController::askDestination(const QString& source) {
    if (m_document.committed().objects().empty())
        return Destination::NewScene;
    const auto answer =
        m_prompts.askChoice(tr("Where should %1 go?").arg(QFileInfo(source).fileName()),
                            {tr("&Into this scene"), tr("Into a &new scene")});
    return answer ? std::optional(static_cast<Destination>(*answer)) : std::nullopt;
}

void FileController::chooseAndImport() {
    const QString path =
        m_prompts.askFileToOpen(m_settings.value(folderKey).toString(), loadableEndings());
    if (!path.isEmpty())
        take(readerOf(path), path, Destination::ThisScene);
}

void FileController::takeDropped(const QString& path) {
    const auto destination = namesLesson(path) ? Destination::NewScene : askDestination(path);
    if (destination == Destination::NewScene)
        open(path);
    else if (destination)
        take(readerOf(path), path, *destination);
}

void FileController::takeDroppedText(const QByteArray& text) {
    const QString source = tr("the dropped text");
    if (const auto destination = askDestination(source))
        take([&](TableUse use) { return loadBytes(text, {}, use); }, source, *destination);
}

void FileController::openClipboard() {
    take([](TableUse use) { return loadMimeData(QGuiApplication::clipboard()->mimeData(), use); },
         tr("the clipboard"), Destination::NewScene);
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
    const QDir folder(m_source.isEmpty() ? m_settings.value(folderKey).toString() : source.path());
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

UnsavedWork FileController::unsavedScene() const {
    const bool isFileGone = m_isNative && !QFileInfo::exists(m_source);
    // A page's scene is its lesson's to save, and play in a built-in level is not work.
    if ((m_document.history().isClean() && !isFileGone) ||
        (m_source.isEmpty() &&
         (m_document.lesson().page() || levelNumberOf(m_document.committed()))))
        return {};
    return {displayName(), m_document.committed(),
            m_isNative ? Origin{m_source, m_guard.digest()} : Origin()};
}

void FileController::resume(UnsavedWork work) {
    adopt(std::move(*work.scene), work.origin.path, !work.origin.path.isEmpty());
    m_guard = OverwriteGuard(work.origin.digest);
    m_document.history().resetClean();
}

bool FileController::mayReplace() {
    return m_mayLeaveLesson() && mayDiscard();
}

bool FileController::mayDiscard() {
    emit aboutToUseScene();
    if (unsavedScene().isEmpty())
        return true;
    const Prompts::Unsaved answer = m_prompts.askAboutUnsaved(displayName());
    return answer == Prompts::Unsaved::Discard || (answer == Prompts::Unsaved::Save && save());
}

QString FileController::displayName() const {
    if (!m_source.isEmpty())
        return m_isNative ? QFileInfo(m_source).fileName() : QFileInfo(m_source).completeBaseName();
    const std::string& title = m_document.lesson().page() ? m_document.lesson().lesson()->title
                                                          : m_document.committed().title;
    return title.empty() ? tr("Untitled") : QString::fromStdString(title);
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
