#include "app/cli/columns.h"
#include "app/cli/command.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/teaching/ball_text.h"
#include "core/text/words.h"
#include "core/topics/result_json.h"

#include <QCommandLineParser>

#include <iostream>

namespace chalkline {
namespace {

Result<BallMethod> methodCalled(const std::string& id) {
    std::string known;
    for (const BallMethod method : allBallMethods) {
        if (idOf(method) == id)
            return method;
        known += sentence(known.empty() ? "{0}" : ", {0}", idOf(method));
    }
    return Error{{}, sentence(tr("there is no method \"{0}\"; there are {1}"), id, known)};
}

Result<SimulationRequest> requestOf(const QCommandLineParser& arguments) {
    const auto seconds = parseNumber(arguments.value("seconds").toStdString());
    if (!seconds || *seconds < 0)
        return Error{{}, tr("simulate needs --seconds, with a number that is not negative")};
    const auto framesPerSecond = framesPerSecondOf(arguments);
    if (!framesPerSecond)
        return framesPerSecond.error();
    const auto method = arguments.isSet("method")
                            ? methodCalled(arguments.value("method").toStdString())
                            : BallMethod::Swept;
    if (!method)
        return method.error();
    return SimulationRequest{*seconds, *method, *framesPerSecond};
}

void printBalls(const std::vector<BallResult>& balls) {
    if (balls.empty()) {
        std::cout << tr("The scene has no ball.\n");
        return;
    }
    std::vector<std::vector<std::string>> rows{
        {tr("Ball"), tr("Position"), tr("Velocity"), tr("Speed"), tr("Bounces")}};
    for (const auto& [name, state] : balls)
        rows.push_back(
            {name, showMeasured(state.ball.at).alone(), showMeasured(state.ball.velocity).alone(),
             showMeasured(length(state.ball.velocity)).alone(), wholeText(state.bounces)});
    printTable(std::cout, rows);
}

ExitStatus runSimulate(const QCommandLineParser& arguments) {
    const QStringList paths = arguments.positionalArguments();
    const auto request = requestOf(arguments);
    if (paths.size() != 1 || !request)
        return wrongUsage(paths.size() == 1 ? request.error().cause : tr("simulate takes one file"),
                          simulateCommand().usage);
    const auto scene = loadOrExplain(paths[0], arguments);
    if (!scene)
        return ExitStatus::Failed;
    const auto balls = simulate(*scene, *request);
    if (!balls)
        return failure(paths[0], balls.error());

    const auto entry = [](const BallResult& ball) { return toJson(ball); };
    if (arguments.isSet("json"))
        std::cout << json::write(json::Object(json::Layout::Lines)
                                     .add("balls", json::list(*balls, entry, json::Layout::Lines)))
                  << '\n';
    else
        printBalls(*balls);
    return ExitStatus::Done;
}

} // namespace

Command simulateCommand() {
    return {
        .name = "simulate",
        .usage = tr("simulate FILE --seconds T [--method M] [--fps N] [--json]"),
        .summary =
            tr("Moves the balls, by the swept method at 60 frames a second unless told otherwise."),
        .flags = {"json"},
        .options = {"seconds", "method", "fps", "as"},
        .lists = {"set"},
        .run = runSimulate};
}

} // namespace chalkline
