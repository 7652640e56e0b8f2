#include "app/cli/command.h"

#include "app/files/load.h"
#include "core/analysis/simulation.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <QCommandLineParser>

#include <iostream>

namespace chalkline {

ExitStatus failure(const QString& file, const Error& error) {
    std::cerr << "chalkline: " << file.toStdString() << ": " << error.text() << '\n';
    return ExitStatus::Failed;
}

ExitStatus wrongUsage(const std::string& problem, std::string_view usage) {
    std::cerr << "chalkline: " << problem << '\n'
              << sentence(tr("Usage: chalkline {0}"), usage) << '\n'
              << tr("Run \"chalkline --help\" for all commands.") << '\n';
    return ExitStatus::WrongUsage;
}

std::optional<TableUse> tableUseOf(const QCommandLineParser& arguments) {
    const auto index = QStringList{"polygon", "points", "vectors"}.indexOf(arguments.value("as"));
    return index < 0 ? std::nullopt : std::optional(static_cast<TableUse>(index));
}

std::optional<Scene> loadOrExplain(const QString& path, const QCommandLineParser& arguments) {
    auto loaded = loadFile(path, {tableUseOf(arguments)});
    if (loaded && arguments.isSet("as") && !loaded->isTable)
        loaded = Error{{}, tr("--as says what a table becomes, and this is not a table")};
    if (!loaded) {
        failure(path, loaded.error());
        return std::nullopt;
    }
    for (const std::string& skipped : loaded->skipped)
        std::cerr << "chalkline: " << path.toStdString() << ": "
                  << sentence(tr("skipped {0}"), skipped) << '\n';
    for (const std::string& change : loaded->changes)
        std::cerr << "chalkline: " << path.toStdString() << ": " << change << '\n';
    return std::move(loaded->scene);
}

Result<double> framesPerSecondOf(const QCommandLineParser& arguments) {
    constexpr double least = 0.001;
    constexpr double most = 100'000;
    if (!arguments.isSet("fps"))
        return usualFramesPerSecond;
    const auto number = parseNumber(arguments.value("fps").toStdString());
    if (!number || *number < least || *number > most)
        return Error{{}, tr("--fps takes a number of frames a second, from 0.001 to 100000")};
    return *number;
}

std::vector<std::string> toStdStrings(const QStringList& texts) {
    std::vector<std::string> strings;
    for (const QString& text : texts)
        strings.push_back(text.toStdString());
    return strings;
}

} // namespace chalkline
