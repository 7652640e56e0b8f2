#include "app/files/background_load.h"
#include "app/files/clipboard.h"
#include "app/files/lessons.h"
#include "app/files/load.h"
#include "app/window/file_controller.h"
#include "app/window/prompts.h"
#include "app/window/table_dialog.h"
#include "core/session/editing.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

// Bringing material in: by opening, importing, dropping or pasting.
namespace chalkline {
namespace {

constexpr ReadRequest tableToConfirm{.isLeftToUser = true};

} // namespace

void FileController::chooseAndOpen() {
    const QString path =
        m_prompts.askFileToOpen(tr("Open"), lastFolder(), loadableEndings() << lessonEnding);
    if (!path.isEmpty())
        open(path);
}

std::optional<Loaded> FileController::read(const QString& path) {
    BackgroundLoad load(path, tableToConfirm);
    if (!m_prompts.waitFor(load, QFileInfo(path).fileName()))
        return std::nullopt;
    return confirmed(load.take(), path);
}

std::optional<Loaded> FileController::confirmed(Result<Loaded> loaded, const QString& source) {
    if (loaded && loaded->table) {
        TableDialog dialog(*loaded->table, QFileInfo(source).fileName(),
                           qobject_cast<QWidget*>(parent()));
        if (dialog.hasTable() && !m_prompts.confirmTable(dialog))
            return std::nullopt;
        loaded = dialog.loaded();
    }
    if (loaded)
        return std::move(*loaded);
    explainFailure(source, loaded.error());
    return std::nullopt;
}

// The dialog for a table has listed it already, so there the status bar will do.
void FileController::listSkipped(const Loaded& loaded, const QString& source) {
    if (!loaded.skipped.empty() && !loaded.isTable)
        m_prompts.showInformation(tr("Some of %1 was left out").arg(QFileInfo(source).fileName()),
                                  remarksOn(loaded));
    else if (const QString remarks = remarksOn(loaded); !remarks.isEmpty())
        emit done(remarks);
}

void FileController::open(const QString& path) {
    if (namesLesson(path))
        return emit lessonRequested(path);
    const QFileInfo file(path);
    // Reading comes first, so that nobody is asked to give up their work for a broken file.
    auto loaded = read(path);
    const bool hadChanges = !m_document.history().isClean();
    if (!loaded || !mayReplace())
        return;
    // The answer may have been to save, and to this very file.
    if (hadChanges && m_isNative && QFileInfo(m_source) == file)
        loaded = read(path);
    if (!loaded)
        return;
    adopt(std::move(loaded->scene), file.absoluteFilePath(),
          loaded->isNative && file.suffix().compare("chalk", Qt::CaseInsensitive) == 0);
    remember(m_source);
    listSkipped(*loaded, path);
}

bool FileController::insert(const Loaded& loaded, const QString& description) {
    return Editing(m_document)
        .insert(loaded.scene,
                loaded.isDrawing ? Editing::Source::Drawing : Editing::Source::Coordinates,
                description.toStdString());
}

void FileController::take(const std::optional<Loaded>& loaded, const QString& source,
                          Destination destination) {
    if (!loaded)
        return;
    if (destination == Destination::ThisScene) {
        if (!insert(*loaded, tr("Import")))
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
    const QString path = m_prompts.askFileToOpen(tr("Open"), lastFolder(), loadableEndings());
    if (!path.isEmpty())
        take(read(path), path, Destination::ThisScene);
}

void FileController::takeDropped(const QString& path) {
    const auto destination = namesLesson(path) ? Destination::NewScene : askDestination(path);
    if (destination == Destination::NewScene)
        open(path);
    else if (destination)
        take(read(path), path, *destination);
}

void FileController::takeDroppedText(const QByteArray& text) {
    const QString source = tr("the dropped text");
    if (const auto destination = askDestination(source))
        take(confirmed(loadBytes(text, {}, tableToConfirm), source), source, *destination);
}

void FileController::openClipboard() {
    const QString source = tr("the clipboard");
    take(confirmed(loadMimeData(QGuiApplication::clipboard()->mimeData(), tableToConfirm), source),
         source, Destination::NewScene);
}

void FileController::paste() {
    auto pasted = loadMimeData(QGuiApplication::clipboard()->mimeData(), tableToConfirm);
    if (!pasted) {
        m_document.notice(tr("Cannot paste: %1")
                              .arg(QString::fromStdString(pasted.error().text()))
                              .toStdString());
        return;
    }
    const auto loaded = confirmed(std::move(pasted), tr("the clipboard"));
    if (loaded && insert(*loaded, tr("Paste")) && !remarksOn(*loaded).isEmpty())
        emit done(remarksOn(*loaded));
}

} // namespace chalkline
