#include "app/cli/columns.h"
#include "app/cli/command.h"
#include "app/export/fonts.h"
#include "app/export/writers.h"
#include "app/files/lessons.h"
#include "app/files/save.h"
#include "core/format/json.h"
#include "core/numbers/sentence.h"
#include "core/pages/worksheet.h"
#include "core/text/words.h"

#include <QCommandLineParser>

#include <iostream>

namespace chalkline {
namespace {

ExitStatus runLessons(const QCommandLineParser& arguments) {
    if (!arguments.positionalArguments().isEmpty())
        return wrongUsage(tr("lessons takes no file"), lessonsCommand().usage);
    const auto entry = [](const Lesson& lesson) -> json::Value {
        return json::Object()
            .add("id", json::string(lesson.id))
            .add("title", json::string(lesson.title))
            .add("pages", json::number(static_cast<double>(lesson.pages.size())));
    };
    std::vector<std::vector<std::string>> rows;
    for (const Lesson& lesson : builtInLessons())
        rows.push_back(
            {lesson.id, lesson.title, trCounted("{0} page", "{0} pages", lesson.pages.size())});
    if (arguments.isSet("json"))
        std::cout << json::write(json::list(builtInLessons(), entry, json::Layout::Lines)) << '\n';
    else
        printTable(std::cout, rows);
    return ExitStatus::Done;
}

Result<WorksheetRequest> worksheetRequestOf(const QCommandLineParser& arguments) {
    QStringList ids = arguments.values("topic");
    ids.removeDuplicates();
    std::vector<const PracticeTopic*> topics;
    for (const QString& id : ids)
        topics.push_back(findTopic(id.toStdString()));
    if ((topics.empty() && !arguments.isSet("questions")) ||
        std::find(topics.begin(), topics.end(), nullptr) != topics.end())
        return Error{{},
                     tr("--topic takes one of those that \"chalkline worksheet --list\" names")};
    WorksheetRequest request{.hasRoomForWorking = arguments.isSet("working")};
    if (!topics.empty()) {
        request.topic = topics.front();
        request.moreTopics = {topics.begin() + 1, topics.end()};
    } else if (arguments.isSet("count") || arguments.isSet("level")) {
        return Error{{}, tr("--count and --level go only with --topic")};
    }
    request.count = std::max(request.count, topics.size());
    std::optional<Error> error;
    const auto read = [&](const char* name, auto& number, std::uint64_t least, std::uint64_t most) {
        bool isNumber = true;
        if (arguments.isSet(name))
            number = arguments.value(name).toULongLong(&isNumber);
        if (!isNumber || number < least || number > most)
            error = {{},
                     sentence(tr("--{0} takes a whole number from {1} to {2}"), name,
                              std::to_string(least), std::to_string(most))};
    };
    read("seed", request.seed, 0, std::numeric_limits<std::int64_t>::max());
    read("count", request.count, topics.size(), WorksheetRequest::mostExercises);
    read("versions", request.versions, 1, WorksheetRequest::mostVersions);
    const auto paper = paperOf(arguments);
    if (!paper)
        error = paper.error();
    if (const auto level = QStringList{"easy", "usual", "hard"}.indexOf(arguments.value("level"));
        level >= 0)
        request.level = static_cast<Level>(level);
    else if (arguments.isSet("level"))
        error = {{}, tr("--level takes easy, usual or hard")};
    Notation& notation = request.notation;
    notation.countsFigures = arguments.isSet("figures");
    notation.hasBearings = arguments.isSet("bearings");
    notation.isDecimalOnly = arguments.isSet("decimals-only");
    auto figures = static_cast<std::uint64_t>(notation.decimals);
    read("figures", figures, 1, mostDecimals);
    notation.decimals = static_cast<int>(figures);
    const auto form = QStringList{"pair", "column", "basis"}.indexOf(arguments.value("vectors"));
    if (form >= 0)
        notation.vectorForm = static_cast<VectorForm>(form);
    else if (arguments.isSet("vectors"))
        error = {{}, tr("--vectors takes pair, column or basis")};
    if (error)
        return *error;
    request.paper = *paper;
    request.hasKey = arguments.isSet("key");
    return request;
}

ExitStatus runWorksheet(const QCommandLineParser& arguments) {
    if (arguments.isSet("list")) {
        std::vector<std::vector<std::string>> rows;
        for (const PracticeTopic& topic : practiceTopics())
            rows.push_back({std::string(topic.id), translated(topic.title)});
        printTable(std::cout, rows);
        return ExitStatus::Done;
    }
    const QStringList paths = arguments.positionalArguments();
    if (paths.size() != 1 || !paths[0].endsWith(".pdf", Qt::CaseInsensitive))
        return wrongUsage(tr("worksheet takes one file to write, ending in .pdf"),
                          worksheetCommand().usage);
    auto request = worksheetRequestOf(arguments);
    if (!request)
        return wrongUsage(request.error().cause, worksheetCommand().usage);
    if (const QString path = arguments.value("questions"); arguments.isSet("questions")) {
        auto lesson = loadLesson(path);
        if (!lesson)
            return failure(path, lesson.error());
        request->own = std::move(*lesson);
        if (request->ownCount() == 0)
            return failure(path, {{}, tr("none of its pages has a question")});
    }
    const auto error = saveWorksheet(paths[0], *request);
    return error ? failure(paths[0], *error) : ExitStatus::Done;
}

} // namespace

Result<WorksheetRequest::Paper> paperOf(const QCommandLineParser& arguments) {
    const QString paper = arguments.value("paper").toLower();
    if (arguments.isSet("paper") && paper != "a4" && paper != "letter")
        return Error{{}, tr("--paper takes a4 or letter")};
    return paper == "letter" ? WorksheetRequest::Paper::Letter : WorksheetRequest::Paper::A4;
}

Command lessonsCommand() {
    return {.name = "lessons",
            .usage = tr("lessons [--json]"),
            .summary = tr("Lists the built-in lessons. lesson:ID serves as a FILE."),
            .flags = {"json"},
            .run = runLessons};
}

Command worksheetCommand() {
    return {.name = "worksheet",
            .usage =
                tr("worksheet OUT.pdf --topic T [--seed N] [--count N] [--key] | worksheet --list"),
            .summary = tr(
                "Writes exercises to print, or lists the topics. Repeat --topic to mix several.\n"
                "        --versions N   --paper a4|letter   --vectors pair|column|basis\n"
                "        --bearings   --figures N   --decimals-only\n        --level "
                "easy|usual|hard   --working   --questions LESSON (its own, first)"),
            .flags = {"key", "list", "bearings", "decimals-only", "working"},
            .options = {"seed", "count", "versions", "paper", "vectors", "figures", "level",
                        "questions"},
            .lists = {"topic"},
            .draws = true,
            .run = runWorksheet};
}

} // namespace chalkline
