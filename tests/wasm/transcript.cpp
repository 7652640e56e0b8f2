#include "tests/wasm/transcript.h"

#include "core/numbers/number_text.h"
#include "core/numbers/overloaded.h"
#include "core/session/inquiry.h"
#include "core/session/question.h"
#include "core/topics/in_focus.h"

#include <numeric>

namespace chalkline::test {

namespace {

std::string placeText(Vec2 at) {
    // The shift keeps the halves and eighths that layout makes away from a rounding boundary.
    constexpr double shift = 0.00123;
    return ' ' + fixedText(at.x + shift, 2) + ',' + fixedText(at.y + shift, 2);
}

std::string runsText(const std::vector<std::vector<Vec2>>& runs) {
    std::string text;
    for (const auto& run : runs) {
        for (const Vec2 at : run)
            text += placeText(at);
        text += ';';
    }
    return text;
}

std::string elementText(const Element& element) {
    return std::visit(
        Overloaded{[](const page::Lines& lines) { return "lines" + runsText(lines.runs); },
                   [](const page::Area& area) { return "area" + runsText(area.rings); },
                   [](const page::Circle& circle) {
                       return "circle" + placeText(circle.centre) + placeText({circle.radius, 0});
                   },
                   [](const page::Words& words) {
                       return "words" + placeText(words.origin()) + ' ' + words.text;
                   },
                   [](const page::Mask& mask) {
                       return "mask " + std::to_string(std::accumulate(mask.pixels.begin(),
                                                                       mask.pixels.end(), 0));
                   }},
        element);
}

std::string canvasText(const View& view) {
    std::string text = "hint " + view.hint + "\nspoken " + view.spoken + '\n';
    for (const auto& [depth, layer] : *view.layers)
        for (const Element& element : layer.picture->elements)
            text += elementText(element) + '\n';
    for (const SliderView& slider : view.sliders)
        text += "slider " + slider.caption + '\n';
    return text;
}

std::string cardsText(const Document& document) {
    std::string text;
    for (const Topic& topic : allTopics()) {
        const auto findings = relevantFindingsOf(topic, inquiryOf(document));
        if (!findings)
            continue;
        for (const ResultCard& card : findings->cards()) {
            text += "card " + card.title + ' ' + card.verdict + ' ' + card.reason + '\n';
            for (const Row& row : card.rows)
                text += "row " + row.label + ' ' + plainText(row.value) + '\n';
        }
        for (const Headline& line : findings->headlines())
            text += "headline " + line.label + ' ' + line.value + '\n';
    }
    return text;
}

std::string stepsText(const Playback& playback) {
    std::string text;
    for (const auto& [algorithm, trace] : playback.columns()) {
        const Step step = trace->step(playback.positionIn(*trace));
        text += "step " + std::string(algorithm->id) + ' ' + step.text + '\n';
        for (const Value& value : step.values)
            text += "value " + value.name + ' ' + value.text + '\n';
    }
    return text;
}

std::string classroomText(const Document& document) {
    std::string text;
    if (document.lesson().page())
        text += document.lesson().isTaskDone() ? "task done\n" : "task open\n";
    if (const Exercise* exercise = document.practice().exercise())
        text += "prompt " + exercise->prompt + '\n';
    if (const auto question = questionOf(document))
        text += question->remark.text + '\n';
    return text;
}

} // namespace

std::string transcriptOf(Session& session) {
    const Document& document = session.document();
    return canvasText(session.view()) + cardsText(document) + stepsText(document.playback()) +
           classroomText(document);
}

} // namespace chalkline::test
