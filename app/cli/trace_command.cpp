#include "app/cli/columns.h"
#include "app/cli/command.h"
#include "app/cli/trace_output.h"
#include "app/cli/trace_request.h"
#include "core/analysis/report.h"
#include "core/numbers/sentence.h"

#include <QCommandLineParser>

#include <iostream>

namespace chalkline {

namespace {

void listAlgorithms() {
    std::vector<std::vector<std::string>> rows;
    for (const Algorithm& algorithm : algorithmTable())
        rows.push_back({std::string(algorithm.id), translated(algorithm.title),
                        sentence(tr("takes {0}"), takesText(algorithm.question))});
    printTable(std::cout, rows);
}

ExitStatus runTrace(const QCommandLineParser& arguments) {
    const std::string_view usage = traceCommand().usage;
    if (arguments.isSet("list")) {
        listAlgorithms();
        return ExitStatus::Done;
    }
    const QStringList words = arguments.positionalArguments();
    const auto algorithm = algorithmNamed(words.mid(1));
    if (!algorithm)
        return wrongUsage(algorithm.error().cause, usage);

    const auto framesPerSecond = framesPerSecondOf(arguments);
    if (!framesPerSecond)
        return wrongUsage(framesPerSecond.error().cause, usage);
    if (arguments.isSet("fps") && (*algorithm)->question != Question::Bounce)
        return wrongUsage(tr("--fps goes only with an algorithm that moves a ball"), usage);

    const auto scene = loadOrExplain(words[0], arguments);
    if (!scene)
        return ExitStatus::Failed;
    const auto trace = traceNamed(**algorithm, words.mid(1), *scene, *framesPerSecond);
    if (!trace)
        return failure(words[0], trace.error());
    (arguments.isSet("json") ? printTraceJson : printTraceTable)(std::cout, **algorithm, **trace);
    return ExitStatus::Done;
}

} // namespace

Command traceCommand() {
    return {.name = "trace",
            .usage = "trace FILE ALGORITHM NAME... [--fps N] [--json] | trace --list",
            .summary =
                tr("Prints an algorithm's steps on the named objects, or lists the algorithms."),
            .flags = {"json", "list"},
            .options = {"fps", "as"},
            .lists = {"set"},
            .run = runTrace};
}

} // namespace chalkline
