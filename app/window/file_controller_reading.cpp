#include "app/document/editing.h"
#include "app/files/background_load.h"
#include "app/files/clipboard.h"
#include "app/files/lesson_format.h"
#include "app/files/load.h"
#include "app/window/file_controller.h"
#include "app/window/prompts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

// Bringing material in: by opening, importing, dropping or pasting.
namespace chalkline {

void FileController::chooseAndOpen() {
    const QString path = m_prompts.askFileToOpen(lastFolder(), loadableEndings() << lessonEnding);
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
    const QString path = m_prompts.askFileToOpen(lastFolder(), loadableEndings());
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

} // namespace chalkline
