#include "core/classroom/givens.h"

#include "core/classroom/ask.h"
#include "core/classroom/exercise_drafts.h"
#include "core/classroom/task_check.h"
#include "core/formula/scene_formulas.h"
#include "core/numbers/sentence.h"
#include "core/scene/challenge.h"
#include "core/text/words.h"

#include <set>

namespace chalkline {

namespace {

bool isFitToSet(const LessonPage& page, const Scene& scene) {
    const Focus focus = focusOn(scene, {}, {});
    const auto isDone = page.task.check.empty() ? false : holds(page.task.check, {scene, focus});
    return isDone && !*isDone && (!page.ask || exerciseOf(*page.ask, scene, {}));
}

bool isDefinedAlike(const Object& a, const Object& b) {
    const Formula* first = a.definition();
    const Formula* second = b.definition();
    if (!first || !second)
        return first == second && a.shape == b.shape && a.surface == b.surface;
    return first->expression == second->expression && first->tail == second->tail &&
           first->attachedTo == second->attachedTo;
}

} // namespace

// FNV-1a, since the standard library's hash differs from one library to another.
std::uint64_t seedFor(std::string_view student, std::string_view purpose) {
    constexpr std::uint64_t prime = 0x100000001B3;
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const std::string_view part : {student, std::string_view("/"), purpose})
        for (const char byte : part)
            if (byte != ' ')
                hash = (hash ^ static_cast<unsigned char>(
                                   byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte)) *
                       prime;
    return hash;
}

Scene sceneFor(const LessonPage& page, std::string_view student) {
    constexpr int mostDraws = 20;
    if (page.vary.empty() || student.empty())
        return page.scene;
    ExerciseDice dice(seedFor(student, page.vary.front()));
    for (int draw = 0; draw < mostDraws; ++draw) {
        Scene scene = page.scene;
        for (const ObjectId id : idsOf(page.vary, scene)) {
            if (const auto* own = scene.find(id)->as<Slider>()) {
                Slider slider = *own;
                slider.value =
                    valueAtStop(slider, static_cast<int>(dice.whole(0, stopCount(slider))));
                scene.setShape(id, slider);
            }
        }
        evaluateChanges(scene, page.scene);
        if (isFitToSet(page, scene))
            return scene;
    }
    return page.scene;
}

std::vector<Exercise> exercisesFor(const LessonPage& page, std::size_t index,
                                   std::string_view student) {
    std::vector<const PracticeTopic*> topics;
    for (const std::string& id : page.practice->topics)
        topics.push_back(findTopic(id));
    return makeExercises(topics, seedFor(student, std::to_string(index)), page.practice->count,
                         page.notation.value_or(Notation{}));
}

std::vector<std::string> givensOf(const LessonPage& page) {
    std::set<std::string> givens;
    std::vector<std::string> unread =
        page.ask ? namesIn(parseIn(page.scene, page.ask->answer)) : std::vector<std::string>();
    while (!unread.empty()) {
        const ObjectPtr object = page.scene.findByName(unread.back());
        unread.pop_back();
        if (object && givens.insert(object->name).second && object->definition())
            for (std::string& input : namesIn(*object->definition()->worked.syntax))
                unread.push_back(std::move(input));
    }
    givens.insert(page.locked.begin(), page.locked.end());
    givens.insert(page.vary.begin(), page.vary.end());
    return {givens.begin(), givens.end()};
}

std::optional<Error> checkGivens(const std::vector<std::string>& givens, const Scene& before,
                                 const Scene& after) {
    for (const std::string& name : givens) {
        const ObjectPtr was = before.findByName(name);
        const ObjectPtr now = after.findByName(name);
        if (was && was != now && (!now || !isDefinedAlike(*was, *now)))
            return Error{{}, sentence(tr("the page gives {0}, so it stays as it is"), name)};
    }
    return std::nullopt;
}

Scene withGivensPutBack(const Scene& changed, const Scene& start, const LessonPage& page) {
    const std::vector<std::string> givens = givensOf(page);
    const bool isLevel = lockedGoalOf(start) != nullptr;
    const auto isFixed = [&](const Object& object) {
        return std::binary_search(givens.begin(), givens.end(), object.name) ||
               (isLevel && isPhysical(object.kind()) && !object.byPlayer);
    };
    Scene scene = start;
    scene.settings = changed.settings;
    std::vector<ObjectId> deleted;
    for (const ObjectPtr& object : start.objects())
        if (!isFixed(*object) && !changed.findByName(object->name))
            deleted.push_back(object->id);
    scene.remove(deleted);
    for (const ObjectPtr& object : changed.objects()) {
        const ObjectPtr original = start.findByName(object->name);
        if (!original) {
            scene.add(*object);
        } else if (!isFixed(*original)) {
            Object moved = *object;
            moved.id = original->id;
            scene.replace(std::move(moved));
        }
    }
    evaluateFormulas(scene);
    return scene;
}

} // namespace chalkline
