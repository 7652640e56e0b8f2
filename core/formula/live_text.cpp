#include "core/formula/live_text.h"

#include "core/formula/scene_formulas.h"

namespace chalkline {

std::string withBracesReplaced(
    const std::string& text,
    const std::function<std::optional<std::string>(const std::string& inside)>& replace) {
    constexpr int mostParts = 100;
    std::string result;
    std::size_t copied = 0;
    std::size_t open = 0;
    int depth = 0;
    int parts = 0;
    for (std::size_t i = 0; i < text.size() && parts < mostParts; ++i) {
        if (text[i] == '{' && depth++ == 0)
            open = i;
        if (text[i] != '}' || depth == 0 || --depth > 0 || (open > 0 && text[open - 1] == '_'))
            continue;
        ++parts;
        if (const auto replacement = replace(text.substr(open + 1, i - open - 1))) {
            result += text.substr(copied, open - copied) + *replacement;
            copied = i + 1;
        }
    }
    return result + text.substr(copied);
}

std::string withLiveValues(const std::string& text, const Scene& scene,
                           const std::function<std::string(const TypedQuantity&)>& show) {
    return withBracesReplaced(text, [&](const std::string& inside) -> std::optional<std::string> {
        const TypedEvaluation evaluation =
            evaluateIn(scene, parseIn(scene, inside), standardFunctions());
        return evaluation.fault ? std::nullopt : std::optional(show(evaluation.value));
    });
}

bool hasLiveValues(const std::string& text, const Scene& scene) {
    return withLiveValues(text, scene, [](const TypedQuantity&) { return std::string(); }) != text;
}

Text rewritten(Text note, std::string text, const Scene& scene) {
    if (text != note.text)
        note.isLive = hasLiveValues(text, scene);
    note.text = std::move(text);
    return note;
}

} // namespace chalkline
