#include "app/cli/command.h"
#include "app/export/formats.h"

#include <QCommandLineParser>

namespace chalkline {

namespace {

ExitStatus runExport(const QCommandLineParser& arguments) {
    const QStringList paths = arguments.positionalArguments();
    if (paths.size() != 2)
        return wrongUsage("export takes a file to read and a file to write", exportCommand().usage);
    if (const auto format = exportFormatOf(paths[1]); !format)
        return wrongUsage(paths[1].toStdString() + ": " + format.error().text(),
                          exportCommand().usage);

    const auto scene = loadOrExplain(paths[0]);
    if (!scene)
        return ExitStatus::Failed;
    if (const auto error = exportFile(paths[1], {*scene}))
        return failure(paths[1], *error);
    return ExitStatus::Done;
}

} // namespace

Command exportCommand() {
    return {.name = "export",
            .usage = "export FILE OUT",
            .summary = "Writes the format that OUT's ending names: .svg, .png or .chalk.",
            .draws = true,
            .run = runExport};
}

} // namespace chalkline
