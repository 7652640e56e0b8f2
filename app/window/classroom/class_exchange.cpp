#include "app/window/classroom/class_exchange.h"

#include "app/files/lessons.h"
#include "app/window/classroom/marks_dialog.h"
#include "app/window/classroom/share_dialog.h"
#include "app/window/file_controller.h"
#include "app/window/prompts.h"
#include "core/session/document.h"

#include <QDir>
#include <QFileInfo>

namespace chalkline {

ClassExchange::ClassExchange(Document& document, FileController& files, Prompts& prompts,
                             QWidget* window)
    : QObject(window), m_document(document), m_files(files), m_prompts(prompts), m_window(window) {}

void ClassExchange::share() {
    emit m_files.aboutToUseScene();
    const auto question = questionBeforeSharing(m_document);
    const auto answer = question ? m_prompts.askChoice(QString::fromStdString(*question),
                                                       {tr("No, the pages as they were &captured"),
                                                        tr("Yes, the pages as they are &now")})
                                 : 0;
    if (!answer)
        return;
    LiveContent content = contentToShare(m_document, answer == 1);
    Abilities& last =
        m_document.lesson().lesson() ? m_document.lesson().studentAbilities : m_sceneAbilities;
    content.abilities = last;
    auto* dialog = new ShareDialog(std::move(content), m_files, m_window);
    connect(dialog, &QDialog::accepted, this, [dialog, &last] { last = dialog->abilities(); });
    dialog->open();
}

void ClassExchange::chooseAndMark() {
    const QString path = m_prompts.askFileToOpen(
        tr("Choose a ZIP, or one hand-in to mark its whole folder"), {}, {handInEnding, "zip"});
    if (!path.isEmpty())
        mark({path.endsWith(".zip", Qt::CaseInsensitive) ? path : QFileInfo(path).path()});
}

std::optional<Lesson> ClassExchange::lessonFor(const HandInPile& pile) {
    std::map<std::string, std::size_t> counts;
    for (const auto& entry : pile.read)
        ++counts[entry.second.lesson];
    if (const Lesson* open = m_document.lesson().lesson(); open && counts.contains(open->title))
        return *open;
    const std::string title =
        std::max_element(counts.begin(), counts.end(), [](const auto& a, const auto& b) {
            return a.second < b.second;
        })->first;
    for (const QString& path : pile.lessonFiles)
        if (auto lesson = loadLesson(path); lesson && lesson->title == title)
            return std::move(*lesson);
    if (auto builtIn = builtInLessonTitled(title))
        return builtIn;

    if (!m_prompts.askChoice(tr("These hand-ins are for the lesson \"%1\", which is not open.")
                                 .arg(QString::fromStdString(title)),
                             {tr("&Find the lesson…")}))
        return std::nullopt;
    const QString path = m_prompts.askFileToOpen(tr("Open"), {}, {lessonEnding});
    if (path.isEmpty())
        return std::nullopt;
    auto lesson = loadLesson(path);
    if (!lesson)
        m_files.explainFailure(path, lesson.error());
    return lesson ? std::optional(std::move(*lesson)) : std::nullopt;
}

void ClassExchange::explainUnmarked(const std::vector<Unmarked>& files) {
    constexpr std::size_t mostNamed = 8;
    QStringList lines;
    for (const auto& [file, error] : std::span(files).first(std::min(files.size(), mostNamed)))
        lines.append(QDir::toNativeSeparators(file) + ": " + QString::fromStdString(error.text()));
    m_prompts.showProblem(tr("There is nothing to mark"), lines.join('\n'));
}

void ClassExchange::mark(const QStringList& paths) {
    HandInPile pile = readHandIns(paths);
    if (pile.read.empty())
        return explainUnmarked(pile.unread);
    std::optional<Lesson> lesson = lessonFor(pile);
    if (!lesson)
        return;
    ClassMarks marks = markAll(*lesson, std::move(pile));
    if (marks.students.empty())
        return explainUnmarked(marks.unmarked);
    (new MarksDialog(std::move(*lesson), std::move(marks), m_document.preferences(), m_files,
                     m_window))
        ->show();
}

} // namespace chalkline
