#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/worked_trace.h"
#include "core/text/words.h"

namespace chalkline {
namespace {

std::unique_ptr<Trace> traceComponents(const Subject& subject) {
    const Speller spell(subject.notation);
    const Operand u(*subject.objects[0]);
    auto trace = std::make_unique<WorkedTrace>(
        std::initializer_list<const char*>{trLater("length"), "θ", "x", "y"},
        Work{.multiplications = 2, .trigCalls = 2});
    trace->includeInFrame(u);
    const Real size = magnitude(u.value);
    const auto heading = direction(u.value);
    trace->set(Value::real("length", size, spell));
    if (!heading) {
        trace->say(1, sentence(tr("{0} has length 0, and no direction."), u.name));
        trace->say(3, tr("It goes nowhere, so both of its components are 0."));
        trace->conclude(Vec2{}, spell(u.value).alone());
        return trace;
    }

    const Shown angle = spell.angle(*heading);
    const Shown reach = spell(size);
    trace->set(Value::computed("θ", *heading, subject.notation));
    trace->say(
        1,
        sentence(tr("{0} has length {1}, at {2} from the +x direction."), u.name, reach.alone(),
                 angle.alone()),
        construct::still({{mark::Wedge{u.tail, 0, heading->degrees(), Ink::Highlight, 30}}}));
    const auto sayPart = [&](int line, const char* name, std::string_view pattern, const Real& part,
                             WorkedTrace::Drawing drawing) {
        const Shown shown = spell(part);
        trace->set(Value::real(name, part, spell));
        trace->give({Value::real("size", size, spell)});
        trace->say(
            line,
            sentence(
                pattern, reach.operand(), angle.text,
                Shown{shown.text, shown.isRounded || angle.isRounded || reach.isRounded}.related()),
            std::move(drawing));
    };
    sayPart(2, "x", tr("The cosine gives the part along x: {0} × cos {1} {2}."), u.value.x,
            construct::slide(u.tail, u.tail, {u.components.x, 0}, Ink::Highlight, {}));
    sayPart(3, "y", tr("The sine gives the part along y: {0} × sin {1} {2}."), u.value.y,
            construct::legs(u.tail, u.value, spell));
    trace->conclude(u.components, spell(u.value).alone());
    return trace;
}

std::unique_ptr<Trace> traceScale(const Subject& subject) {
    const Speller spell(subject.notation);
    const Operand u(*subject.objects[0]);
    const Real k = Rational::fromDecimal(subject.objects[1]->as<Slider>()->value);
    const RealVec2 result = u.value * k;
    auto trace = std::make_unique<WorkedTrace>(std::initializer_list<const char*>{"k", "x", "y"},
                                               Work{.multiplications = 2});
    trace->includeInFrame(u);
    trace->set(Value::real("k", k, spell));
    trace->say(1, sentence(tr("{0} is {1}, and the factor is {2}."), u.name, spell(u.value).alone(),
                           spell(k).alone()));
    for (int line = 2;
         const auto& [name, part] : {std::pair("x", u.value.x), std::pair("y", u.value.y)}) {
        trace->set(Value::real(name, part * k, spell));
        trace->give({Value::real("u", u.value, spell)});
        trace->say(line++, sentence(tr("The new {0} is {1} × {2} {3}."), name, spell(k).operand(),
                                    spell(part).operand(), spell(part * k).related()));
    }
    trace->say(
        4,
        sentence(result.isZero() ? tr("That makes the zero vector.")
                 : k.sign() < 0
                     ? tr("That makes {0}. The factor is negative, so it points the opposite way.")
                     : tr("That makes {0}, which points the same way as {1}."),
                 spell(result).alone(), u.name),
        construct::arrow(u.tail, rounded(result), {Ink::Highlight}, spell(result).alone()));
    trace->conclude(rounded(result), spell(result).alone());
    return trace;
}

} // namespace

Algorithm entry::components() {
    return {"components",
            tr("Components"),
            Question::Components,
            {tr("take the length and angle θ"), tr("x = length × cos θ"), tr("y = length × sin θ")},
            traceComponents,
            false,
            &listings::components};
}

Algorithm entry::scale() {
    return {
        "scale",
        tr("Scale"),
        Question::Scale,
        {tr("take the factor k"), tr("x = k × u₁"), tr("y = k × u₂"), tr("the result is (x, y)")},
        traceScale,
        false,
        &listings::scale};
}

} // namespace chalkline
