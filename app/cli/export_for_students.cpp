// The exports that take a whole lesson: the live page, and the lesson on paper.

#include "app/cli/command.h"
#include "app/export/lesson_pdf.h"
#include "app/export/live_page.h"
#include "app/files/lessons.h"
#include "app/files/save.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace chalkline {

namespace {

/// The first option given that is not among these.
std::optional<std::string> optionBesides(const QCommandLineParser& arguments,
                                         const QStringList& allowed) {
    for (const QString& name : arguments.optionNames())
        if (!allowed.contains(name))
            return name.toStdString();
    return std::nullopt;
}

ExitStatus saveOrExplain(const QString& path, const Result<QByteArray>& bytes) {
    const auto error = bytes ? saveBytes(path, *bytes) : bytes.error();
    return error ? failure(path, *error) : ExitStatus::Done;
}

ExitStatus exportLive(const QCommandLineParser& arguments, const QString& source,
                      const QString& target) {
    const bool isLesson = namesLesson(source);
    const bool isEditor = source == "new:" && !arguments.isSet("set");
    if (const auto option =
            optionBesides(arguments, isLesson ? QStringList{"live", "tools"}
                                              : QStringList{"live", "tools", "set", "as"}))
        return wrongUsage(sentence(tr("--{0} does not go with this live page"), *option),
                          exportCommand().usage);
    const auto abilities = arguments.isSet("tools")
                               ? abilitiesNamed(arguments.value("tools").toStdString())
                           : isEditor ? abilitiesNamed("all")
                                      : usualAbilities(isLesson);
    if (!abilities)
        return wrongUsage("--tools: " + abilities.error().cause, exportCommand().usage);

    LiveContent content{.abilities = *abilities,
                        .reportsToPlatform = target.endsWith(".zip", Qt::CaseInsensitive)};
    if (isLesson) {
        auto lesson = loadLesson(source);
        if (!lesson)
            return failure(source, lesson.error());
        content.subject = std::move(*lesson);
    } else if (!isEditor) {
        auto scene = loadOrExplain(source, arguments);
        if (!scene)
            return ExitStatus::Failed;
        content.subject = std::move(*scene);
    }
    return saveOrExplain(target, writeLivePage(std::move(content)));
}

ExitStatus exportLessonPdf(const QCommandLineParser& arguments, const QString& source,
                           const QString& target) {
    const auto paper = paperOf(arguments);
    if (!paper)
        return wrongUsage(paper.error().cause, exportCommand().usage);
    const auto lesson = loadLesson(source);
    if (!lesson)
        return failure(source, lesson.error());
    return saveOrExplain(target, writeLessonPdf(*lesson, *paper, arguments.isSet("key")));
}

} // namespace

std::optional<ExitStatus> exportForStudents(const QCommandLineParser& arguments) {
    const QStringList words = arguments.positionalArguments();
    const QString ending = words.size() == 2 ? QFileInfo(words[1]).suffix().toLower() : QString();
    if (arguments.isSet("live") && (ending == "html" || ending == "zip"))
        return exportLive(arguments, words[0], words[1]);
    if (ending == "pdf" && namesLesson(words[0]) && !optionBesides(arguments, {"key", "paper"}))
        return exportLessonPdf(arguments, words[0], words[1]);

    const std::string_view usage = exportCommand().usage;
    if (ending == "zip" || arguments.isSet("tools"))
        return wrongUsage(
            tr("a .zip and --tools go only with --live, which makes a .html or a .zip"), usage);
    if (arguments.isSet("key") || arguments.isSet("paper"))
        return wrongUsage(
            tr("--key and --paper go only with a whole lesson as .pdf, and no other option"),
            usage);
    return std::nullopt;
}

} // namespace chalkline
