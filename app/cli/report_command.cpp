#include "app/cli/command.h"
#include "app/cli/json_report.h"
#include "app/cli/text_report.h"

#include <QCommandLineParser>

#include <iostream>

namespace chalkline {

namespace {

template <class Printer>
ExitStatus printReport(Printer printer, const Scene& scene, const QStringList& words) {
    if (const auto error = report(scene, toStdStrings(words.mid(1)), printer))
        return failure(words[0], *error);
    printer.finish();
    return ExitStatus::Done;
}

ExitStatus runReport(const QCommandLineParser& arguments) {
    const QStringList words = arguments.positionalArguments();
    if (words.isEmpty())
        return wrongUsage("report takes a file", reportCommand().usage);
    const auto scene = loadOrExplain(words[0], arguments);
    if (!scene)
        return ExitStatus::Failed;
    if (arguments.isSet("json"))
        return printReport(JsonReport(std::cout), *scene, words);
    return printReport(TextReport(std::cout, scene->settings), *scene, words);
}

} // namespace

Command reportCommand() {
    return {.name = "report",
            .usage = "report FILE [NAME...] [--json]",
            .summary = "Prints what the panels show, for the named objects or for all.",
            .flags = {"json"},
            .options = {"as"},
            .run = runReport};
}

} // namespace chalkline
