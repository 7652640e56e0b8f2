#include "app/cli/columns.h"
#include "app/cli/command.h"
#include "app/cli/trace_output.h"
#include "core/analysis/report.h"
#include "core/numbers/sentence.h"

#include <QCommandLineParser>

#include <iostream>

namespace chalkline {

namespace {

void listAlgorithms() {
    std::vector<std::vector<std::string>> rows;
    for (const Algorithm& algorithm : algorithmTable())
        rows.push_back({std::string(algorithm.id), std::string(algorithm.title),
                        "takes " + takesText(algorithm.question)});
    printTable(std::cout, rows);
}

ExitStatus runTrace(const QCommandLineParser& arguments) {
    const std::string_view usage = traceCommand().usage;
    if (arguments.isSet("list")) {
        listAlgorithms();
        return ExitStatus::Done;
    }
    const QStringList words = arguments.positionalArguments();
    if (words.size() < 2)
        return wrongUsage("trace takes a file, an algorithm and the names of objects", usage);
    const Algorithm* algorithm = findAlgorithm(words[1].toStdString());
    if (!algorithm)
        return wrongUsage(
            sentence("there is no algorithm \"{0}\"; \"chalkline trace --list\" names them",
                     words[1].toStdString()),
            usage);
    const std::string takes =
        sentence("{0} takes {1}", algorithm->id, takesText(algorithm->question));
    if (words.size() != 2 + std::ssize(kindsFor(algorithm->question)))
        return wrongUsage(takes, usage);

    const auto framesPerSecond = framesPerSecondOf(arguments);
    if (!framesPerSecond)
        return wrongUsage(framesPerSecond.error().cause, usage);

    const auto scene = loadOrExplain(words[0]);
    if (!scene)
        return ExitStatus::Failed;
    const auto objects = objectsNamed(*scene, toStdStrings(words.mid(2)));
    if (!objects)
        return failure(words[0], {{}, sentence("{0}; {1}", objects.error().cause, takes)});
    const auto trace = startTrace(*algorithm, {*objects,
                                               *scene,
                                               defaultView(*scene),
                                               {.yAxis = scene->settings.yAxis},
                                               *framesPerSecond});
    if (!trace)
        return failure(words[0], trace.error());
    (arguments.isSet("json") ? printTraceJson : printTraceTable)(std::cout, *algorithm, **trace);
    return ExitStatus::Done;
}

} // namespace

Command traceCommand() {
    return {.name = "trace",
            .usage = "trace FILE ALGORITHM NAME... [--fps N] [--json] | trace --list",
            .summary = "Prints an algorithm's steps on the named objects, or lists the algorithms.",
            .flags = {"json", "list"},
            .options = {"fps"},
            .run = runTrace};
}

} // namespace chalkline
