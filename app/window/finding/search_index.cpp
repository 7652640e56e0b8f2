#include "app/window/finding/search_index.h"

#include "app/files/lessons.h"
#include "app/window/finding/gallery.h"
#include "core/formula/function_table.h"
#include "core/formula/operations.h"
#include "core/numbers/sentence.h"
#include "core/session/asking.h"
#include "core/session/document.h"
#include "core/text/words.h"
#include "core/topics/topic.h"

#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>

namespace chalkline {

namespace {

QString withoutAccessKey(QString text) {
    static const QRegularExpression accessKey("&(.)");
    return text.replace(accessKey, "\\1");
}

void addMenuEntries(std::vector<SearchEntry>& entries, QMenu& menu, const QString& place) {
    emit menu.aboutToShow(); // Some are filled only then.
    for (QAction* action : menu.actions()) {
        const QString title = withoutAccessKey(action->text().section('\t', 0, 0));
        if (action->menu()) {
            addMenuEntries(entries, *action->menu(), place + " › " + title);
        } else if (!title.isEmpty() && action->isVisible()) {
            const QString keys = action->text().section('\t', 1);
            entries.push_back(
                {title, place, action->toolTip() + ' ' + action->whatsThis(),
                 keys.isEmpty() ? action->shortcut().toString(QKeySequence::NativeText) : keys,
                 action->isEnabled() && menu.isEnabled(), [kept = QPointer(action)] {
                     if (kept)
                         kept->trigger();
                 }});
        }
    }
}

/// The page that steps through it or through a rival, or else any that has the objects for it.
const LessonPage* pageStepping(const Algorithm& algorithm) {
    const auto aptnessOf = [&](const LessonPage& page) {
        const Algorithm* stepped = page.steps ? findAlgorithm(page.steps->algorithm) : nullptr;
        if (stepped && stepped->question == algorithm.question)
            return stepped == &algorithm ? 3 : 2;
        const std::vector<ObjectPtr> objects =
            objectsFor(algorithm.question, focusOn(page.scene, {}, {}));
        return std::find(objects.begin(), objects.end(), nullptr) == objects.end() ? 1 : 0;
    };
    const LessonPage* best = nullptr;
    for (int bestAptness = 0; const Lesson& lesson : builtInLessons())
        for (const LessonPage& page : lesson.pages)
            if (const int aptness = aptnessOf(page); aptness > bestAptness)
                std::tie(best, bestAptness) = std::pair(&page, aptness);
    return best;
}

QString searchable(const QString& text) {
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    return ' ' +
           text.normalized(QString::NormalizationForm_KD)
               .toCaseFolded()
               .remove(accents)
               .replace(others, " ")
               .trimmed() +
           ' ';
}

/// Lower is better. None if the word is not there.
std::optional<int> remotenessOf(const QString& word, const SearchEntry& entry) {
    const QString title = searchable(entry.title);
    const std::array ways{title.contains(' ' + word + ' '), title.contains(' ' + word),
                          searchable(entry.place).contains(' ' + word), title.contains(word),
                          searchable(entry.otherWords).contains(' ' + word)};
    const auto way = std::find(ways.begin(), ways.end(), true);
    return way == ways.end() ? std::nullopt : std::optional(static_cast<int>(way - ways.begin()));
}

} // namespace

std::vector<SearchEntry> commandEntries(const QMenuBar& menus) {
    std::vector<SearchEntry> entries;
    for (const QAction* action : menus.actions())
        addMenuEntries(entries, *action->menu(), withoutAccessKey(action->text()));
    return entries;
}

std::vector<SearchEntry> functionEntries(const std::function<void(const QString&)>& type) {
    std::vector<SearchEntry> entries{{.title = tr("Slider"),
                                      .place = tr("Type a number, such as k = 2"),
                                      .use = [type] { type("k = 2"); }}};
    for (const FunctionEntry& function : standardFunctions()) {
        const QString name = QString::fromUtf8(function.name);
        const std::string_view usage = function.signatures.front().usage;
        const std::string purpose = purposeOf(function.name);
        entries.push_back(
            {.title = usage.empty() ? name + "(…)" : QString::fromUtf8(usage),
             .place = QString::fromStdString(
                 purpose.empty() ? tr("Function") : sentence(tr("Function: {0}"), purpose)),
             .otherWords = name,
             .use = [type, name] { type(name + '('); }});
    }
    return entries;
}

std::vector<SearchEntry> algorithmEntries(Document& document, FileController& files) {
    std::vector<SearchEntry> entries;
    for (const Algorithm& algorithm : algorithmTable()) {
        const auto step = [&algorithm, &document, &files] {
            if (const LessonPage* page = pageStepping(algorithm);
                !document.playback().canAsk(algorithm.question) &&
                (!page || !openAsExample(*page, document, files)))
                return;
            stepThrough(document, algorithm.question);
            document.playback().show(algorithm, 0);
        };
        const std::vector<ObjectPtr> none(kindsFor(algorithm.question).size());
        entries.push_back(
            {.title = QString::fromStdString(translated(algorithm.title)),
             .place = QString::fromStdString(sentence(
                 tr("Steps: {0}"), translated(topicWithQuestion(algorithm.question).title))),
             .otherWords =
                 QString::fromStdString(sentence("{0} {1} {2}", algorithm.id, tr("algorithm"),
                                                 questionText(algorithm.question, none))),
             .use = step});
    }
    return entries;
}

std::vector<const SearchEntry*> entriesMatching(const QString& query,
                                                const std::vector<SearchEntry>& entries) {
    const QStringList words = searchable(query).split(' ', Qt::SkipEmptyParts);
    std::vector<std::tuple<int, bool, qsizetype, const SearchEntry*>> found;
    for (const SearchEntry& entry : entries) {
        std::optional<int> total = 0;
        for (auto word = words.begin(); total && word != words.end(); ++word) {
            const auto remoteness = remotenessOf(*word, entry);
            total = remoteness ? std::optional(*total + *remoteness) : std::nullopt;
        }
        if (total)
            found.emplace_back(*total, !entry.isEnabled, words.isEmpty() ? 0 : entry.title.size(),
                               &entry);
    }
    std::sort(found.begin(), found.end());
    std::vector<const SearchEntry*> best;
    best.reserve(found.size());
    for (const auto& each : found)
        best.push_back(std::get<const SearchEntry*>(each));
    return best;
}

} // namespace chalkline
