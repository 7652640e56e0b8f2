#include "app/window/file_controller.h"

#include "app/document/teaching_layer.h"
#include "app/export/formats.h"
#include "app/files/levels.h"
#include "app/files/load.h"
#include "app/window/prompts.h"

#include <QDir>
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
    if (mayDiscard())
        adopt({}, {}, false);
}

void FileController::openExample() {
    openBuiltIn(loadFile(":/scenes/welcome.chalk")->scene);
}

bool FileController::openBuiltIn(Scene scene) {
    if (!mayDiscard())
        return false;
    adopt(std::move(scene), {}, false);
    m_document.balls().setGhosts({});
    return true;
}

void FileController::chooseAndOpen() {
    const QString path =
        m_prompts.askFileToOpen(m_settings.value(folderKey).toString(), loadableEndings());
    if (!path.isEmpty())
        open(path);
}

void FileController::open(const QString& path) {
    const QFileInfo file(path);
    const auto explainFailure = [&](const Error& error) {
        m_prompts.showProblem(tr("%1 could not be opened").arg(file.fileName()),
                              problemText(path, error));
    };
    // Reading comes first, so that nobody is asked to give up their work for a broken file.
    auto loaded = loadFile(path);
    if (!loaded)
        return explainFailure(loaded.error());
    const bool hadChanges = !m_document.history().isClean();
    if (!mayDiscard())
        return;
    // The answer may have been to save, and to this very file.
    if (hadChanges && QFileInfo(m_source) == file && !(loaded = loadFile(path)))
        return explainFailure(loaded.error());

    adopt(std::move(loaded->scene), file.absoluteFilePath(),
          loaded->isNative && file.suffix().compare("chalk", Qt::CaseInsensitive) == 0);
    remember(m_source);
    if (!loaded->skipped.empty())
        m_prompts.showInformation(
            tr("Some of %1 was left out").arg(file.fileName()),
            tr("Chalkline takes polygons and points, and skipped: %1.").arg(skippedText(*loaded)));
}

void FileController::adopt(Scene scene, const QString& source, bool isNative) {
    m_source = source;
    m_isNative = isNative;
    m_document.replace(std::move(scene));
    emit nameChanged();
}

bool FileController::save() {
    return m_isNative ? write(m_source) : saveAs();
}

bool FileController::saveAs() {
    const QString path = askPath(tr("Save as"), "chalk");
    return !path.isEmpty() && write(path);
}

bool FileController::write(const QString& path) {
    emit aboutToUseScene();
    if (const auto error = exportFile(path, {m_document.committed()})) {
        m_prompts.showProblem(tr("The scene could not be saved"), problemText(path, *error));
        return false;
    }
    m_source = QFileInfo(path).absoluteFilePath();
    m_isNative = true;
    m_document.history().setClean();
    remember(m_source);
    emit nameChanged();
    emit done(tr("Saved %1.").arg(QDir::toNativeSeparators(m_source)));
    return true;
}

void FileController::exportAs(const QString& ending) {
    emit aboutToUseScene();
    const QString path = askPath(tr("Export %1").arg(ending.toUpper()), ending);
    if (path.isEmpty())
        return;
    const ExportSource source{m_document.committed(), teachingFigure(m_document),
                              shadedCells(m_document)};
    if (const auto error = exportFile(path, source))
        return m_prompts.showProblem(tr("The picture could not be exported"),
                                     problemText(path, *error));
    m_settings.setValue(folderKey, QFileInfo(path).absolutePath());
    emit done(tr("Exported %1.").arg(QDir::toNativeSeparators(path)));
}

/// The answer always has the ending, so that "Lesson 1.2" is not taken for a format.
QString FileController::askPath(const QString& title, const QString& ending) {
    const QFileInfo source(m_source);
    const QDir folder(m_source.isEmpty() ? m_settings.value(folderKey).toString() : source.path());
    const QString stem = m_source.isEmpty() ? tr("Untitled") : source.completeBaseName();
    QString path = m_prompts.askFileToWrite(title, folder.filePath(stem + '.' + ending));
    if (path.isEmpty() || path.endsWith('.' + ending, Qt::CaseInsensitive))
        return path;
    path += '.' + ending;
    // The dialog asked about replacing the name as it was typed, not this one.
    return QFileInfo::exists(path)
               ? m_prompts.askFileToWrite(title, path) == path ? path : QString()
               : path;
}

bool FileController::mayDiscard() {
    emit aboutToUseScene();
    // The walls that were tried in a built-in level are not work to be saved.
    if (m_document.history().isClean() ||
        (m_source.isEmpty() && levelNumberOf(m_document.committed())))
        return true;
    const Prompts::Unsaved answer = m_prompts.askAboutUnsaved(displayName());
    return answer == Prompts::Unsaved::Discard || (answer == Prompts::Unsaved::Save && save());
}

QString FileController::displayName() const {
    if (!m_source.isEmpty())
        return m_isNative ? QFileInfo(m_source).fileName() : QFileInfo(m_source).completeBaseName();
    const std::string& title = m_document.committed().title;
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
    m_settings.setValue(folderKey, QFileInfo(path).path());
}

} // namespace chalkline
