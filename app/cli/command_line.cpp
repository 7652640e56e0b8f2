#include "app/cli/command.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <iostream>
#include <memory>

namespace chalkline {

namespace {

std::vector<Command> allCommands() {
    return {reportCommand(), traceCommand(),   simulateCommand(),
            exportCommand(), lessonsCommand(), worksheetCommand()};
}

void printHelp() {
    std::cout << "Chalkline: vector math and the geometry behind games.\n\nUsage:\n"
                 "  chalkline [FILE]\n      Opens the window.\n";
    for (const Command& command : allCommands())
        std::cout << "  chalkline " << command.usage << "\n      " << command.summary << '\n';
    std::cout
        << "  chalkline --help | --version\n\n"
           "FILE is a scene (.chalk), GeoJSON, WKT, CSV, TSV, SVG, GeoGebra, or an exported PNG.\n"
           "A table is a polygon, unless --as says points or vectors. Only the window needs a "
           "display.\n"
           "Exit status: 0 done, 1 bad input or failed write, 2 wrong usage.\n";
}

ExitStatus runCommand(const Command& command, int argc, char** argv) {
    // Qt is given no arguments: it would take an object called "-style" for an option of its own.
    int qtArgumentCount = 1;
    std::unique_ptr<QCoreApplication> application;
    if (command.draws) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        application = std::make_unique<QGuiApplication>(qtArgumentCount, argv);
    } else {
        application = std::make_unique<QCoreApplication>(qtArgumentCount, argv);
    }
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));

    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const char* flag : command.flags)
        parser.addOption(QCommandLineOption(flag));
    for (const char* option : command.options)
        parser.addOption(QCommandLineOption(option, {}, "value"));
    parser.addOption(QCommandLineOption("as", {}, "use", "polygon"));
    if (!parser.parse(arguments))
        return wrongUsage(parser.errorText().toStdString(), command.usage);
    if (parser.isSet("help")) {
        std::cout << "Usage: chalkline " << command.usage << '\n' << command.summary << '\n';
        return ExitStatus::Done;
    }
    if (!tableUseOf(parser))
        return wrongUsage("--as takes polygon, points or vectors", command.usage);
    return command.run(parser);
}

ExitStatus dispatch(int argc, char** argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (first == "--help" || first == "-h") {
        printHelp();
        return ExitStatus::Done;
    }
    if (first == "--version" || first == "-v") {
        std::cout << "chalkline " CHALKLINE_VERSION "\n";
        return ExitStatus::Done;
    }
    for (const Command& command : allCommands())
        if (first == command.name)
            return runCommand(command, argc, argv);
    return runWindow(argc, argv);
}

} // namespace

ExitStatus runCommandLine(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const ExitStatus status = dispatch(argc, argv);
    if (!std::cout.flush())
        return failure("standard output", {{}, "cannot be written"});
    return status;
}

} // namespace chalkline
