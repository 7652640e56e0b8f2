#include "core/classroom/question_format.h"

#include "core/classroom/ask.h"
#include "core/classroom/page_fields.h"
#include "core/classroom/task_check.h"
#include "core/text/words.h"

#include <cmath>

namespace chalkline {

namespace {

Ask readAsk(const JsonNode& node, const Scene& scene) {
    Ask ask{.text = textField(node, "text"),
            .answer = node["answer"].text(),
            .unit = textField(node, "unit")};
    const auto as = node.find("as");
    ask.as = as ? static_cast<Ask::As>(indexOfWord(*as, askWords))
                : usualKindOf(ask.answer, scene).value_or(Ask::As::Number);
    if (const auto within = node.find("within")) {
        ask.within = within->number();
        if (ask.within < 0)
            within->fail(tr("it must not be negative"));
    }
    if (const auto exercise = exerciseOf(ask, scene, {}); !exercise)
        node["answer"].fail(exercise.error().cause);
    return ask;
}

PracticeSet readPracticeSet(const JsonNode& node) {
    PracticeSet set;
    node["topics"].forEach([&](const JsonNode& id) {
        set.topics.emplace_back(
            practiceTopics()[indexOfWord(id, practiceTopics(), &PracticeTopic::id)].id);
    });
    if (set.topics.empty())
        node["topics"].fail(tr("it needs at least one topic"));
    if (const auto count = node.find("count")) {
        const double number = count->number();
        if (number >= 1 && number <= PracticeSet::mostQuestions && number == std::floor(number))
            set.count = static_cast<std::size_t>(number);
        else
            count->fail(sentence(tr("expected a whole number from 1 to {0}"),
                                 std::to_string(PracticeSet::mostQuestions)));
    }
    return set;
}

} // namespace

void readQuestions(const JsonNode& node, LessonPage& page) {
    const auto readNames = [&](const char* key, bool areSliders) {
        forEachInField(node, key, [&](const JsonNode& name) {
            const ObjectPtr object = page.scene.findByName(name.text());
            if (!object)
                name.fail(sentence(tr("there is no object called {0}"), name.text()));
            else if (areSliders && object->kind() != Kind::Slider)
                name.fail(
                    sentence(tr("{0} is not a slider, and only sliders can vary"), name.text()));
        });
        return textsIn(node, key);
    };
    page.locked = readNames("locked", false);
    page.vary = readNames("vary", true);
    if (const auto ask = node.find("ask"))
        page.ask = readAsk(*ask, page.scene);
    if (const auto practice = node.find("practice")) {
        page.practice = readPracticeSet(*practice);
        if (page.ask || !page.task.check.empty())
            practice->fail(tr("a page of practice has no question or check of its own"));
    }
}

void addQuestions(json::Object& fields, const LessonPage& page) {
    // A name may have gone from the scene since it was chosen.
    const auto addNames = [&](const char* key, const std::vector<std::string>& chosen,
                              bool areSliders) {
        std::vector<ObjectId> ids = idsOf(chosen, page.scene);
        std::erase_if(
            ids, [&](ObjectId id) { return areSliders && !page.scene.find(id)->as<Slider>(); });
        if (!ids.empty())
            fields.add(key, json::list(namesOf(ids, page.scene), json::string));
    };
    addNames("locked", page.locked, false);
    addNames("vary", page.vary, true);
    if (page.ask) {
        json::Object ask;
        ask.add("text", json::string(page.ask->text))
            .add("answer", json::string(page.ask->answer))
            .add("as", json::string(askWords.at(static_cast<std::size_t>(page.ask->as))));
        if (page.ask->within)
            ask.add("within", json::number(*page.ask->within));
        if (!page.ask->unit.empty())
            ask.add("unit", json::string(page.ask->unit));
        fields.add("ask", ask);
    }
    if (page.practice)
        fields.add("practice",
                   json::Object()
                       .add("topics", json::list(page.practice->topics, json::string))
                       .add("count", json::whole(static_cast<std::int64_t>(page.practice->count))));
}

std::optional<Error> problemOf(const LessonPage& page) {
    const Focus focus = focusOn(page.scene, {}, {});
    if (!page.task.check.empty())
        if (const auto outcome = holds(page.task.check, {page.scene, focus}); !outcome)
            return Error{page.task.check, outcome.error().cause};
    if (page.ask)
        if (const auto exercise = exerciseOf(*page.ask, page.scene, {}); !exercise)
            return Error{page.ask->answer, exercise.error().cause};
    return std::nullopt;
}

} // namespace chalkline
