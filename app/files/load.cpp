#include "app/files/load.h"

#include "app/files/geojson_reader.h"
#include "app/files/json_input.h"
#include "app/files/scene_format.h"
#include "app/files/text_input.h"
#include "app/files/wkt_reader.h"
#include "core/formula/scene_formulas.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/validation.h"

#include <QFile>
#include <QFileInfo>

namespace chalkline {

namespace {

using Reader = Result<Loaded> (*)(const QByteArray& text, const std::string& name);

Result<Loaded> sceneFromJson(const std::vector<QJsonValue>& roots) {
    if (roots.size() > 1)
        return Error{{}, "there is more JSON after the end of the scene"};
    auto scene = readScene(roots.front());
    if (!scene)
        return scene.error();
    return Loaded{std::move(*scene), {}, true};
}

Result<Loaded> fromScene(const QByteArray& text, const std::string& /*name*/) {
    const auto roots = catchingFailure([&] { return parseJson(text); });
    return roots ? sceneFromJson(*roots) : roots.error();
}

Result<Loaded> fromGeoJson(const QByteArray& text, const std::string& name) {
    const auto roots = catchingFailure([&] { return parseJson(text); });
    return roots ? readGeoJson(*roots, name) : roots.error();
}

Result<Loaded> fromWkt(const QByteArray& text, const std::string& name) {
    return readWkt(viewOf(text), name);
}

Result<Loaded> byContent(const QByteArray& text, const std::string& name) {
    const std::size_t bracket = viewOf(text).find_first_of("{[");
    const bool isJson = bracket != std::string_view::npos &&
                        (text.contains('{') || bracket < viewOf(text).find('('));
    if (!isJson)
        return fromWkt(text, name);
    const auto roots = catchingFailure([&] { return parseJson(text); });
    if (!roots)
        return roots.error();
    const QJsonValue& first = roots->front();
    const bool isScene = !first["chalkline"].isUndefined() ||
                         (first["type"].isUndefined() && !first["objects"].isUndefined());
    return isScene ? sceneFromJson(*roots) : readGeoJson(*roots, name);
}

struct InputFormat {
    const char* ending;
    Reader read;
};

constexpr std::array inputFormats{InputFormat{"chalk", fromScene},
                                  InputFormat{"geojson", fromGeoJson}, InputFormat{"wkt", fromWkt},
                                  InputFormat{"json", byContent}, InputFormat{"txt", byContent}};

Error tooLarge() {
    return {{},
            sentence("the file is over the size limit of {0} MiB",
                     std::to_string(limits::fileBytes >> 20))};
}

} // namespace

QString skippedText(const Loaded& loaded) {
    QStringList parts;
    for (const std::string& part : loaded.skipped)
        parts.append(QString::fromStdString(part));
    return parts.join(", ");
}

QStringList loadableEndings() {
    QStringList endings;
    for (const InputFormat& format : inputFormats)
        endings.append(format.ending);
    return endings;
}

Result<Loaded> loadBytes(QByteArray bytes, const QString& fileName) {
    const QFileInfo file(fileName);
    const QString ending = file.suffix().toLower();
    const auto* format = std::find_if(inputFormats.begin(), inputFormats.end(),
                                      [&](const InputFormat& f) { return ending == f.ending; });
    if (format == inputFormats.end() && !ending.isEmpty())
        return Error{{},
                     sentence("Chalkline does not read .{0} files; it reads .{1}",
                              ending.toStdString(), loadableEndings().join(", .").toStdString())};
    if (bytes.size() > limits::fileBytes)
        return tooLarge();

    const QByteArray text = decodeText(std::move(bytes));
    if (viewOf(text).find_first_not_of(" \n\t") == std::string_view::npos)
        return Error{{}, "the file is empty"};
    if (text.contains('\0'))
        return Error{{}, "this is not a text file"};
    const Reader read = ending.isEmpty() ? byContent : format->read;
    auto loaded = read(text, file.completeBaseName().toStdString());
    if (!loaded)
        return loaded;
    if (auto error = checkScene(loaded->scene))
        return *error;
    evaluateFormulas(loaded->scene);
    return loaded;
}

Result<Loaded> loadFile(const QString& path) {
    constexpr qint64 chunk = 1 << 20;
    QFile file(path);
    if (QFileInfo(path).isDir())
        return Error{{}, "this is a folder, not a file"};
    if (!file.open(QIODevice::ReadOnly))
        return Error{{}, sentence("cannot be opened: {0}", file.errorString().toStdString())};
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
        return Error{{}, sentence("cannot be read: {0}", file.errorString().toStdString())};
    return loadBytes(std::move(bytes), path);
}

} // namespace chalkline
