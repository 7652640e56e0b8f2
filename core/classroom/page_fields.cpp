#include "core/classroom/page_fields.h"

#include "core/analysis/ball_run.h"
#include "core/format/scene_format.h"
#include "core/text/words.h"

namespace chalkline {

Result<json::Value> onlyValueIn(std::string_view text) {
    if (text.find_first_not_of(" \n\r\t") == std::string_view::npos)
        return Error{{}, tr("the file is empty")};
    auto roots = json::parse(text);
    if (!roots)
        return roots.error();
    if (!std::equal(roots->begin() + 1, roots->end(), roots->begin()))
        return Error{{}, tr("this is several files joined together; keep them apart")};
    // A plain move makes g++ 12 warn, wrongly, that the variant may be uninitialised.
    Result<json::Value> only = json::Value();
    *only = std::move(roots->front());
    return only;
}

std::string textField(const JsonNode& node, const char* key) {
    const auto found = node.find(key);
    return found ? found->text() : "";
}

void forEachInField(const JsonNode& node, const char* key,
                    const std::function<void(const JsonNode&)>& visit) {
    if (const auto found = node.find(key))
        found->forEach(visit);
}

Scene readPageScene(const JsonNode& node) {
    auto scene = checkedAndWorkedOut(sceneFromJson(node.value()));
    if (scene)
        return std::move(*scene);
    node.fail(scene.error().text());
    return {};
}

std::vector<std::string> textsIn(const JsonNode& node, const char* key) {
    std::vector<std::string> texts;
    forEachInField(node, key, [&](const JsonNode& item) { texts.push_back(item.text()); });
    return texts;
}

std::vector<BallMethod> ghostsIn(const JsonNode& node) {
    std::vector<BallMethod> ghosts;
    forEachInField(node, "ghosts", [&](const JsonNode& word) {
        const BallMethod method = allBallMethods.at(
            indexOfWord(word, allBallMethods, [](BallMethod m) { return idOf(m); }));
        if (method != BallMethod::Swept && std::count(ghosts.begin(), ghosts.end(), method) == 0)
            ghosts.push_back(method);
    });
    return ghosts;
}

double frameRateIn(const JsonNode& node) {
    const auto rate = node.find("fps");
    if (rate && (rate->number() < 1 || rate->number() > 240))
        rate->fail(tr("the frame rate must be from 1 to 240"));
    return rate ? rate->number() : usualFramesPerSecond;
}

void addGhosts(json::Object& fields, const std::vector<BallMethod>& ghosts) {
    if (!ghosts.empty())
        fields.add("ghosts", json::list(ghosts, [](BallMethod method) {
                       return json::string(idOf(method));
                   }));
}

void addFrameRate(json::Object& fields, double framesPerSecond) {
    if (framesPerSecond != usualFramesPerSecond)
        fields.add("fps", json::number(framesPerSecond));
}

} // namespace chalkline
