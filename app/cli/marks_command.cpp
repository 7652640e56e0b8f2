#include "app/cli/columns.h"
#include "app/cli/command.h"
#include "app/files/hand_ins.h"
#include "app/files/lessons.h"
#include "app/files/save.h"
#include "core/classroom/marks_csv.h"
#include "core/classroom/slips.h"
#include "core/numbers/sentence.h"
#include "core/teaching/object_figure.h"
#include "core/text/words.h"

#include <QCommandLineParser>

#include <iostream>

namespace chalkline {

namespace {

json::Value countJson(std::size_t count) {
    return json::whole(static_cast<std::int64_t>(count));
}

json::Value pageMarkJson(const PageMark& mark) {
    return json::Object()
        .add("result", mark.grade ? json::string(idOf(*mark.grade)) : json::Value())
        .add("tries", countJson(mark.tries))
        .add("mistake", mark.slips.empty() ? json::Value() : json::string(idOf(mark.slips.front())))
        .add("score", countJson(mark.score))
        .add("outOf", countJson(mark.outOf));
}

json::Value studentJson(const StudentMarks& marks) {
    return json::Object()
        .add("student", json::string(marks.handIn.student))
        .add("score", countJson(marks.score))
        .add("outOf", countJson(marks.outOf))
        .add("pages", json::list(marks.pages, pageMarkJson));
}

void printMarks(const Lesson& lesson, const std::vector<StudentMarks>& students) {
    const std::vector<std::size_t> pages = markedPagesOf(lesson);
    std::vector<std::vector<std::string>> rows{{tr("Student"), tr("Score")}};
    for (const std::size_t page : pages)
        rows[0].push_back(std::to_string(page + 1));
    for (const StudentMarks& student : students) {
        rows.push_back(
            {labelText(student.handIn.student),
             sentence("{0}/{1}", groupedText(student.score), groupedText(student.outOf))});
        for (const std::size_t page : pages)
            rows.back().push_back(markText(student.pages[page]));
    }
    printTable(std::cout, rows);
    if (const auto warning = warningOfRepeats(students))
        std::cout << '\n' << *warning << '\n';

    rows.clear();
    for (const CommonMistake& mistake : commonMistakesOf(students))
        rows.push_back({trCounted("{0} student", "{0} students", mistake.students.size()),
                        titleOf(mistake.slip), labelText(pageHeading(lesson, mistake.page))});
    if (!rows.empty())
        std::cout << '\n';
    printTable(std::cout, rows);
}

ExitStatus runMarks(const QCommandLineParser& arguments) {
    const QStringList paths = arguments.positionalArguments();
    if (paths.size() < 2)
        return wrongUsage(tr("marks takes a lesson, and then its hand-ins"), marksCommand().usage);
    if (arguments.isSet("decimal-comma") && !arguments.isSet("csv"))
        return wrongUsage(sentence(tr("--{0} goes only with .csv"), "decimal-comma"),
                          marksCommand().usage);
    auto lesson = loadLesson(paths[0]);
    if (!lesson)
        return failure(paths[0], lesson.error());

    HandInPile pile = readHandIns(paths.mid(1));
    if (paths[0].startsWith("lesson:") && !pile.read.empty())
        if (auto shared = builtInLessonTitled(pile.read.front().second.lesson);
            shared && shared->id == lesson->id)
            *lesson = std::move(*shared);
    const ClassMarks marks = markAll(*lesson, std::move(pile));
    ExitStatus status = ExitStatus::Done;
    for (const auto& [file, error] : marks.unmarked)
        status = failure(file, error);
    if (arguments.isSet("json"))
        std::cout << json::write(json::list(marks.students, studentJson, json::Layout::Lines))
                  << '\n';
    else if (!marks.students.empty())
        printMarks(*lesson, marks.students);
    if (const QString path = arguments.value("csv"); arguments.isSet("csv"))
        if (const auto error =
                saveBytes(path, QByteArray::fromStdString(marksCsv(
                                    *lesson, marks.students, arguments.isSet("decimal-comma")))))
            status = failure(path, *error);
    return status;
}

} // namespace

Command marksCommand() {
    return {.name = "marks",
            .usage = tr("marks LESSON HANDIN... [--json] [--csv OUT [--decimal-comma]]"),
            .summary =
                tr("Marks what students handed in. A folder or a .zip of hand-ins serves too."),
            .flags = {"json", "decimal-comma"},
            .options = {"csv"},
            .run = runMarks};
}

} // namespace chalkline
