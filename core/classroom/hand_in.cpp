#include "core/classroom/hand_in.h"

#include "core/classroom/page_fields.h"
#include "core/format/scene_format.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

constexpr int handInVersion = 1;

Replies readReplies(const JsonNode& node) {
    const auto shown = node.find("shown");
    return {textsIn(node, "replies"), shown && shown->boolean()};
}

void addReplies(json::Object& fields, const Replies& replies) {
    if (!replies.typed.empty())
        fields.add("replies", json::list(replies.typed, json::string));
    if (replies.sawSolution)
        fields.add("shown", json::boolean(true));
}

TaskSetting readTaskSetting(const JsonNode& node) {
    constexpr double mostFrames = 240 * 600;
    const auto finished = node.find("finished");
    const auto frame = node.find("frame");
    return {textsIn(node, "focus"), finished && finished->boolean(),
            static_cast<std::size_t>(frame ? std::clamp(frame->number(), 0.0, mostFrames) : 0),
            frameRateIn(node), ghostsIn(node)};
}

json::Value taskSettingJson(const TaskSetting& setting) {
    json::Object fields;
    fields.add("focus", json::list(setting.focus, json::string));
    if (setting.isOnLastStep)
        fields.add("finished", json::boolean(true));
    if (setting.frame > 0)
        fields.add("frame", json::whole(static_cast<std::int64_t>(setting.frame)));
    addGhosts(fields, setting.ghosts);
    addFrameRate(fields, setting.framesPerSecond);
    return fields;
}

PageWork readPageWork(const JsonNode& node) {
    PageWork work{readReplies(node)};
    forEachInField(node, "questions", [&](const JsonNode& question) {
        work.questions.push_back(readReplies(question));
    });
    if (const auto scene = node.find("scene"))
        work.scene = readPageScene(*scene);
    if (const auto setting = node.find("setting"))
        work.setting = readTaskSetting(*setting);
    return work;
}

json::Value pageWorkJson(const PageWork& work) {
    json::Object fields;
    addReplies(fields, work.replies);
    if (!work.questions.empty())
        fields.add("questions",
                   json::list(work.questions, [](const Replies& replies) -> json::Value {
                       json::Object question;
                       addReplies(question, replies);
                       return question;
                   }));
    if (work.setting)
        fields.add("setting", taskSettingJson(*work.setting));
    if (work.scene)
        fields.add("scene", sceneToJson(*work.scene));
    return fields;
}

} // namespace

Result<HandIn> readHandIn(std::string_view text) {
    const auto root = onlyValueIn(text);
    return root ? handInFromJson(*root) : root.error();
}

Result<HandIn> handInFromJson(const json::Value& root) {
    return readJson(root, [](const JsonNode& node) {
        if (node["chalklineHandIn"].number() != handInVersion)
            node["chalklineHandIn"].fail(
                tr("the hand-in is from a newer Chalkline; update Chalkline to mark it"));
        HandIn handIn{node["lesson"].text(), node["student"].text()};
        node["pages"].forEach(
            [&](const JsonNode& page) { handIn.pages.push_back(readPageWork(page)); });
        handIn.order = textsIn(node, "order");
        return handIn;
    });
}

json::Value handInToJson(const HandIn& handIn) {
    return json::Object(json::Layout::Lines)
        .add("chalklineHandIn", json::whole(handInVersion))
        .add("lesson", json::string(handIn.lesson))
        .add("student", json::string(handIn.student))
        .add("order", json::list(handIn.order, json::string))
        .add("pages", json::list(handIn.pages, pageWorkJson, json::Layout::Lines));
}

} // namespace chalkline
