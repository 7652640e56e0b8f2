#include "app/files/load.h"

#include "app/files/embedded_scene.h"
#include "app/files/geogebra/reader.h"
#include "app/files/geojson_reader.h"
#include "app/files/lessons.h"
#include "app/files/svg/svg_reader.h"
#include "app/files/tables/grid_reader.h"
#include "app/files/tables/table_reader.h"
#include "app/files/text_input.h"
#include "app/files/wkt_reader.h"
#include "core/format/scene_format.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace chalkline {

namespace {

struct Source {
    QByteArray bytes; ///< Decoded, if the format is text.
    std::string name;
    ReadRequest request;
};

Result<Loaded> nativeScene(const json::Items& roots) {
    auto scene = sceneFromJson(roots);
    if (!scene)
        return scene.error();
    return Loaded{std::move(*scene), {}, true};
}

Result<Loaded> fromScene(const Source& source) {
    const auto roots = json::parse(viewOf(source.bytes));
    return roots ? nativeScene(*roots) : roots.error();
}

Result<Loaded> fromGeoJson(const Source& source) {
    const auto roots = json::parse(viewOf(source.bytes));
    return roots ? readGeoJson(*roots, source.name) : roots.error();
}

Result<Loaded> fromWkt(const Source& source) {
    return readWkt(viewOf(source.bytes), source.name);
}

Result<Loaded> fromTable(const Source& source) {
    auto cells = catchingFailure([&] { return readGrid(viewOf(source.bytes)); });
    if (!cells)
        return cells.error();
    UnreadTable table{std::make_shared<Grid>(std::move(*cells)), source.name};
    if (source.request.isLeftToUser)
        return Loaded{.table = std::make_shared<UnreadTable>(std::move(table))};
    return readTable(table, source.request.use);
}

Result<Loaded> fromGgb(const Source& source) {
    return readGgb(source.bytes, source.request.dependents);
}

Result<Loaded> fromEmbedded(const Result<QByteArray>& scene) {
    auto loaded = scene ? fromScene({*scene}) : scene.error();
    if (loaded)
        loaded->isNative = false; // Saving must not write a scene over the picture.
    return loaded;
}

Result<Loaded> fromPng(const Source& source) {
    return fromEmbedded(sceneInPng(source.bytes));
}

Result<Loaded> fromSvg(const Source& source) {
    auto svg = readSvg(source.bytes);
    if (!svg)
        return svg.error();
    const auto* scene = std::get_if<EmbeddedScene>(&*svg);
    return scene ? fromEmbedded(scene->json) : std::move(std::get<Loaded>(*svg));
}

Result<Loaded> byContent(const Source& source) {
    constexpr qsizetype headBytes = 4096;
    const QString head = QString::fromUtf8(source.bytes.left(headBytes));
    if (head.contains("<svg"))
        return fromSvg(source);
    // Braces are also round LaTeX's arguments and GeoGebra's lists.
    static const QRegularExpression object(R"(\{\s*(["'“/}]|\w+\s*:|$))");
    if (!head.contains(object))
        return looksLikeWkt(head) ? fromWkt(source) : fromTable(source);

    const auto roots = json::parse(viewOf(source.bytes));
    if (!roots)
        return roots.error();
    const json::Value& first = roots->front();
    const bool isScene = first.find("chalkline") || (!first.find("type") && first.find("objects"));
    return isScene ? nativeScene(*roots) : readGeoJson(*roots, source.name);
}

struct InputFormat {
    const char* ending;
    Result<Loaded> (*read)(const Source& source);
    bool isText = true;
};

constexpr std::array inputFormats{
    InputFormat{"chalk", fromScene},    InputFormat{"geojson", fromGeoJson},
    InputFormat{"wkt", fromWkt},        InputFormat{"csv", fromTable},
    InputFormat{"tsv", fromTable},      InputFormat{"svg", fromSvg},
    InputFormat{"png", fromPng, false}, InputFormat{"ggb", fromGgb, false},
    InputFormat{"json", byContent},     InputFormat{"txt", byContent}};

Error tooLarge() {
    return {{},
            sentence(tr("the file is over the size limit of {0} MiB"),
                     std::to_string(limits::fileBytes >> 20))};
}

} // namespace

QString skippedText(const Loaded& loaded) {
    QStringList parts;
    for (const std::string& part : loaded.skipped)
        parts.append(QString::fromStdString(part));
    return parts.join(", ");
}

QString remarksOn(const Loaded& loaded) {
    QStringList remarks;
    if (!loaded.skipped.empty())
        remarks.append(
            QCoreApplication::translate("Import", "Skipped: %1.").arg(skippedText(loaded)));
    for (const std::string& change : loaded.changes) {
        const QString text = QString::fromStdString(change);
        remarks.append(text.left(1).toUpper() + text.mid(1) + '.');
    }
    return remarks.join(' ');
}

QStringList loadableEndings() {
    QStringList endings;
    for (const InputFormat& format : inputFormats)
        endings.append(format.ending);
    return endings;
}

Result<Loaded> loadBytes(QByteArray bytes, const QString& fileName, ReadRequest request,
                         const LoadWatcher& watcher) {
    const Error cancelled{{}, tr("opening was cancelled")};
    if (watcher && !watcher(LoadStage::Parsing))
        return cancelled;
    const QFileInfo file(fileName);
    const QString ending =
        file.suffix().isEmpty() ? isPng(bytes) ? "png" : "txt" : file.suffix().toLower();
    const auto* format = std::find_if(inputFormats.begin(), inputFormats.end(),
                                      [&](const InputFormat& f) { return ending == f.ending; });
    if (format == inputFormats.end())
        return Error{{},
                     sentence(tr("Chalkline does not read .{0} files; it reads .{1}"),
                              ending.toStdString(), loadableEndings().join(", .").toStdString())};
    if (bytes.size() > limits::fileBytes)
        return tooLarge();

    if (format->isText)
        bytes = decodeText(std::move(bytes));
    if (viewOf(bytes).find_first_not_of(" \n\t") == std::string_view::npos)
        return Error{{}, tr("the file is empty")};
    if (format->isText && bytes.contains('\0'))
        return Error{{}, tr("this is not a text file")};

    auto loaded = format->read({std::move(bytes), file.completeBaseName().toStdString(), request});
    if (!loaded)
        return loaded;
    if (watcher && !watcher(LoadStage::Checking))
        return cancelled;
    return checkedAndWorkedOut(std::move(loaded));
}

Result<Loaded> checkedAndWorkedOut(Result<Loaded> loaded) {
    if (!loaded)
        return loaded;
    auto scene = checkedAndWorkedOut(std::move(loaded->scene));
    if (!scene)
        return scene.error();
    loaded->scene = std::move(*scene);
    return loaded;
}

Result<Loaded> loadFile(const QString& path, ReadRequest request, const LoadWatcher& watcher) {
    if (path == "new:")
        return Loaded{};
    if (namesLesson(path)) {
        const auto lesson = loadLesson(path);
        return lesson ? Result<Loaded>({lesson->pages.front().scene}) : lesson.error();
    }
    auto bytes = readFile(path);
    return bytes ? loadBytes(std::move(*bytes), path, request, watcher) : bytes.error();
}

Result<QByteArray> readFile(const QString& path) {
    constexpr qint64 chunk = 1 << 20;
    QFile file(path);
    if (QFileInfo(path).isDir())
        return Error{{}, tr("this is a folder, not a file")};
    if (!file.open(QIODevice::ReadOnly))
        return Error{{}, sentence(tr("cannot be opened: {0}"), file.errorString().toStdString())};
    if (file.size() > limits::fileBytes)
        return tooLarge();

    // A pipe has no size, so the limit is watched while reading too.
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray part = file.read(chunk); !part.isEmpty(); part = file.read(chunk)) {
        if (bytes.append(part).size() > limits::fileBytes)
            return tooLarge();
    }
    if (file.error() != QFile::NoError)
        return Error{{}, sentence(tr("cannot be read: {0}"), file.errorString().toStdString())};
    return bytes;
}

} // namespace chalkline
