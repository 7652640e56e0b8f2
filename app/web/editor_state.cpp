#include "app/web/editor_state.h"

#include "core/classroom/lesson_format.h"
#include "core/classroom/page_fields.h"
#include "core/format/scene_format.h"
#include "core/session/document.h"

namespace chalkline::web {

namespace {

/// Scenes and replies are kept as the pages of a hand-in are.
json::Value workJson(std::vector<PageWork> pages) {
    return handInToJson({.pages = std::move(pages)});
}

} // namespace

std::string editorStateOf(const Document& document) {
    const LessonPlay& play = document.lesson();
    const PracticePlay& practice = document.practice();
    json::Object state(json::Layout::Tight);
    if (play.lesson()) {
        std::vector<PageWork> pages(play.lesson()->pages.size());
        for (auto& [index, scene] : play.pageChanges())
            pages[index].scene = std::move(scene);
        state.add("lesson", lessonToJson(*play.lesson()))
            .add("changes", workJson(std::move(pages)))
            .add("page", json::whole(static_cast<std::int64_t>(play.index())))
            .add("lessonIsSaved", json::boolean(!play.hasUnsavedPages()));
    }
    if (practice.exercise() && practice.topic())
        state.add("topic", json::string(practice.topic()->id))
            .add("seed", json::whole(static_cast<std::int64_t>(practice.seed())))
            .add("round", workJson({{.questions = practice.replies()}}));
    else if (!play.page())
        state.add("scene", sceneToJson(document.withTyping()))
            .add("sceneIsSaved", json::boolean(!document.isEdited()));
    return json::write(std::move(state));
}

bool restoreEditorState(Document& document, const std::string& text) {
    const auto root = onlyValueIn(text);
    if (!root)
        return false;
    std::optional<Error> error;
    const JsonNode state(*root, error);
    const auto lesson = lessonFromJson(state["lesson"].value());
    const auto changes = handInFromJson(state["changes"].value());
    const auto round = handInFromJson(state["round"].value());
    const auto scene = checkedAndWorkedOut(sceneFromJson(state["scene"].value()));
    const PracticeTopic* topic =
        round && !round->pages.empty() ? findTopic(state["topic"].text()) : nullptr;

    if (lesson && changes) {
        PageChanges scenes;
        for (std::size_t i = 0; i < std::min(lesson->pages.size(), changes->pages.size()); ++i)
            if (changes->pages[i].scene)
                scenes.emplace(i, *changes->pages[i].scene);
        document.lesson().resume(
            *lesson, scenes, static_cast<std::size_t>(std::clamp(state["page"].number(), 0.0, 1e6)),
            state["lessonIsSaved"].boolean());
    }
    if (topic) {
        document.practice().start(
            *topic, static_cast<std::uint64_t>(std::clamp(state["seed"].number(), 0.0, 1e15)),
            round->pages[0].questions);
    } else if (scene) {
        document.replace(*scene);
        if (!state["sceneIsSaved"].boolean())
            document.history().resetClean();
    }
    return (lesson && changes) || topic || scene;
}

} // namespace chalkline::web
