#include "core/format/style_format.h"

#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <array>
#include <charconv>

namespace chalkline {

namespace {

constexpr std::array<std::string_view, 3> patternWords{"solid", "dashed", "dotted"};
constexpr std::array<std::string_view, 3> widthWords{"usual", "thin", "thick"};
constexpr std::array<std::string_view, 5> labelWords{"usual", "name", "value", "name-and-value",
                                                     "none"};

template <class Enum, class Words>
void readWordInto(Enum& value, const JsonNode& style, const char* key, const Words& words) {
    if (const auto node = style.find(key))
        value = static_cast<Enum>(indexOfWord(*node, words));
}

std::uint32_t readRgb(const JsonNode& node) {
    constexpr std::size_t digits = 6;
    const std::string text = node.text();
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 1 + digits || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
        node.fail(sentence(tr("expected a colour such as #8B4513, but this is \"{0}\""), text));
    return rgb;
}

std::string rgbText(std::uint32_t rgb) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += "0123456789ABCDEF"[rgb >> shift & 0xFU];
    return text;
}

} // namespace

Style readStyle(const JsonNode& node) {
    Style style;
    if (const auto rgb = node.find("colour"))
        style.rgb = readRgb(*rgb);
    readWordInto(style.pattern, node, "line", patternWords);
    readWordInto(style.width, node, "width", widthWords);
    readWordInto(style.label, node, "label", labelWords);
    if (const auto caption = node.find("caption"))
        style.caption = caption->text();
    if (const auto unit = node.find("unit"))
        style.unit = unit->text();
    if (const auto ticks = node.find("ticks")) {
        if (const double count = ticks->number();
            count == 0 || count == 1 || count == 2 || count == Style::mostTicks)
            style.ticks = static_cast<int>(count);
        else
            ticks->fail(tr("there can be 0, 1, 2 or 3 ticks"));
    }
    if (const auto pin = node.find("pinnedAt"))
        style.pinnedAt = pin->position();
    if (const auto trace = node.find("trace"))
        style.leavesTrace = trace->boolean();
    return style;
}

json::Value styleJson(const Style& style) {
    json::Object fields;
    const auto addWord = [&](const char* key, auto value, const auto& words) {
        if (const auto index = static_cast<std::size_t>(value); index > 0)
            fields.add(key, json::string(words.at(index)));
    };
    if (style.rgb)
        fields.add("colour", json::string(rgbText(*style.rgb)));
    addWord("line", style.pattern, patternWords);
    addWord("width", style.width, widthWords);
    addWord("label", style.label, labelWords);
    if (!style.caption.empty())
        fields.add("caption", json::string(style.caption));
    if (!style.unit.empty())
        fields.add("unit", json::string(style.unit));
    if (style.ticks > 0)
        fields.add("ticks", json::whole(style.ticks));
    if (style.pinnedAt)
        fields.add("pinnedAt", json::pair(*style.pinnedAt));
    if (style.leavesTrace)
        fields.add("trace", json::boolean(true));
    return fields;
}

} // namespace chalkline
