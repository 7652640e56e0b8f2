#include "core/teaching/steps/worked_trace.h"

#include "core/format/json.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <utility>

namespace chalkline {

WorkedTrace::WorkedTrace(std::initializer_list<const char*> variables, Work work) {
    for (const char* name : variables)
        m_values.push_back(Value::unset(name));
    m_outcome.work = work;
}

Value& WorkedTrace::variable(std::string_view name) {
    const auto found = std::find_if(m_values.begin(), m_values.end(),
                                    [&](const Value& known) { return known.name == name; });
    assert(found != m_values.end());
    return *found;
}

void WorkedTrace::set(const Value& value) {
    Value& known = variable(value.name);
    std::optional<std::string> title = known.shownAs;
    known = value;
    known.shownAs = std::move(title);
}

void WorkedTrace::showAs(std::string_view name, std::string title) {
    variable(name).shownAs = std::move(title);
}

void WorkedTrace::say(int line, std::string text, Drawing drawing, Lifetime lifetime) {
    m_stages.push_back({{line, std::move(text), m_values, std::exchange(m_given, {})},
                        std::move(drawing),
                        lifetime,
                        m_closeUp});
    if (m_stages.back().drawing)
        m_frame.include(boundsOf(m_stages.back().drawing(1)));
}

void WorkedTrace::conclude(Answer answer, std::string verdict, Ink ink) {
    m_outcome.ink = ink;
    m_outcome.answer = std::move(answer);
    m_outcome.verdict = std::move(verdict);
}

void WorkedTrace::concludeWith(json::Value result, std::string verdict, Work workDone, Ink ink) {
    m_outcome = {{},  std::move(verdict),
                 ink, workDone,
                 {},  std::make_shared<json::Value>(std::move(result))};
}

void WorkedTrace::giveUp(int line, std::string why, Work workDone) {
    say(line, std::move(why));
    m_outcome = {{}, tr("Undefined"), Ink::Muted, workDone};
}

Figure WorkedTrace::figure(std::size_t index, double progress) const {
    Figure figure;
    for (std::size_t i = 0; i <= index; ++i) {
        const Stage& stage = m_stages.at(i);
        if (!stage.drawing || (i < index && stage.lifetime == Lifetime::Passes))
            continue;
        // The newest labels matter most, so they go first and get the best places.
        const Figure part = stage.drawing(i == index ? progress : 1);
        figure.marks.insert(figure.marks.end(), part.marks.begin(), part.marks.end());
        figure.labels.insert(figure.labels.begin(), part.labels.begin(), part.labels.end());
        figure.inSpace.insert(figure.inSpace.end(), part.inSpace.begin(), part.inSpace.end());
    }
    return figure;
}

Box WorkedTrace::frame(std::size_t index) const {
    const Box& shown = m_stages.at(index).closeUp.isEmpty() ? m_frame : m_stages[index].closeUp;
    if (shown.isEmpty())
        return shown;
    // Wedges keep their size on the page, so they need some room round the rest.
    return shown.grown(0.12 * std::max(shown.size().x, shown.size().y));
}

void WorkedTrace::includeInFrame(const Operand& operand) {
    m_frame.include(Box::around(operand.tail, operand.tip()));
}

namespace construct {

namespace {

Label valueBeside(Vec2 tail, Vec2 components, const std::string& text, Ink ink) {
    return {tail + components * 0.5, text, ink, quarterTurn(-components), Label::Role::Value};
}

} // namespace

WorkedTrace::Drawing arrow(Vec2 tail, Vec2 components, Stroke stroke, const std::string& label) {
    return [=](double progress) {
        Figure figure{
            {mark::Arrow{tail, tail + components * progress, stroke}},
            {Label{tail + components, label, stroke.ink, components, Label::Role::Value}}};
        if (components.isZero())
            figure.add(mark::Dot{tail, stroke.ink, mark::Dot::Look::Hollow, 9});
        return figure;
    };
}

WorkedTrace::Drawing slide(Vec2 from, Vec2 to, Vec2 components, Ink ink, const std::string& label) {
    return [=](double progress) {
        const Vec2 tail = lerp(from, to, progress);
        Figure figure{{mark::Arrow{tail, tail + components, {ink, Weight::Normal, Dash::Dashed}}}};
        if (!label.empty())
            figure.add(valueBeside(tail, components, label, ink));
        return figure;
    };
}

WorkedTrace::Drawing legs(Vec2 tail, const RealVec2& components) {
    return legs(tail, components, Speller());
}

WorkedTrace::Drawing legs(Vec2 tail, const RealVec2& components, const Speller& spell) {
    return [=](double progress) {
        const Vec2 v = rounded(components);
        const Vec2 corner = tail + Vec2{v.x, 0};
        const Stroke leg{Ink::Highlight, Weight::Normal, Dash::Dashed};
        Figure figure;
        figure.add(mark::Line{{tail, lerp(tail, corner, std::min(2 * progress, 1.0))}, leg});
        if (progress > 0.5)
            figure.add(mark::Line{{corner, corner + Vec2{0, v.y * (2 * progress - 1)}}, leg});
        if (v.x != 0 && v.y != 0)
            figure.add(mark::Wedge{corner, v.x > 0 ? 180.0 : 0.0,
                                   (v.x > 0) == (v.y > 0) ? -90.0 : 90.0, Ink::Highlight, 30,
                                   true});
        figure.add(Label{lerp(tail, corner, 0.5),
                         sentence("x {0}", spell(components.x).related()),
                         Ink::Highlight,
                         {0, v.y < 0 ? 1.0 : -1.0},
                         Label::Role::Value});
        figure.add(Label{corner + Vec2{0, v.y / 2},
                         sentence("y {0}", spell(components.y).related()),
                         Ink::Highlight,
                         {v.x < 0 ? -1.0 : 1.0, 0},
                         Label::Role::Value});
        return figure;
    };
}

WorkedTrace::Drawing shadow(const Operand& u, Vec2 onto, Vec2 shadow, const std::string& label) {
    return [=](double progress) {
        const Vec2 foot = u.tail + shadow;
        return Figure{
            {mark::Guide{
                 u.tail, onto, mark::Guide::Extent::BothWays, {Ink::Muted, Weight::Hairline}},
             mark::Line{{u.tip(), lerp(u.tip(), foot, progress)},
                        {Ink::Muted, Weight::Thin, Dash::Dashed}},
             mark::Line{{u.tail, lerp(u.tail, foot, progress)},
                        {Ink::Highlight, Weight::Glow, Dash::Solid, 0.6}}},
            {Label{lerp(u.tail, foot, 0.5), label, Ink::Highlight, foot - u.tip(),
                   Label::Role::Value, 10, 60}}};
    };
}

WorkedTrace::Drawing label(Label label) {
    return still({{}, {std::move(label)}});
}

WorkedTrace::Drawing still(Figure figure) {
    return [figure = std::move(figure)](double) { return figure; };
}

} // namespace construct

} // namespace chalkline
