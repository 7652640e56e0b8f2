#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/worked_trace.h"
#include "core/teaching/whole_figure.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

constexpr Stroke resultStroke{Ink::Highlight, Weight::Bold};

std::string sumText(const Real& a, const Real& b, const Speller& spell) {
    return spell(a).text + " + " + spell(b).operand();
}

/// A dot between decimals would be lost among their points.
std::string productText(const Real& a, const Real& b, const Speller& spell) {
    const std::string left = spell(a).operand();
    const std::string right = spell(b).operand();
    return sentence(hasDecimals(left + right) ? trAs("numbers multiplied", "{0} × {1}") : "{0}·{1}",
                    left, right);
}

/// The two vectors of a solution, and the trace that is being written for them.
struct Pair {
    Pair(const Subject& subject, std::initializer_list<const char*> variables, Work work)
        : u(*subject.objects[0]), v(*subject.objects[1]), spell(subject.notation),
          trace(std::make_unique<WorkedTrace>(variables, work)) {
        trace->includeInFrame(u);
        trace->includeInFrame(v);
        trace->set(Value::real("u", u.value, spell));
        trace->set(Value::real("v", v.value, spell));
    }

    /// The first step: names the two, and brings the second to the first's tail.
    void sayTailToTail(std::string_view pattern) const {
        trace->say(
            1, sentence(pattern, u.name, spell(u.value).alone(), v.name, spell(v.value).alone()),
            v.tail == u.tail ? WorkedTrace::Drawing()
                             : construct::slide(v.tail, u.tail, v.components, v.ink, v.name));
    }

    std::string dotWorking() const {
        return sentence("{0} + {1} {2}", productText(u.value.x, v.value.x, spell),
                        productText(u.value.y, v.value.y, spell),
                        spell(dot(u.value, v.value)).related());
    }

    /// The last two steps of a sum or difference: the components, and the resultant.
    void sayResultant(int line, int sign) const {
        const auto sum = u.value + v.value * sign;
        const std::string_view symbol = sign > 0 ? "+" : "−";
        const std::string name = sentence("{0} {1} {2}", u.name, symbol, v.name);
        const auto working = [&](const auto& a, const auto& b) {
            return sentence("{0} {1} {2}", spell(a).text, symbol, spell(b).operand());
        };
        trace->set(Value::real("result", sum, spell));
        trace->say(line,
                   sentence(tr("In x, {0} {1}, and in y, {2} {3}."), working(u.value.x, v.value.x),
                            spell(sum.x).related(), working(u.value.y, v.value.y),
                            spell(sum.y).related()),
                   construct::legs(u.tail, sum, spell), WorkedTrace::Lifetime::Passes);
        const std::string result = sentence("{0} {1}", name, spell(sum).related());
        trace->say(
            line + 1,
            sentence(sum.isZero()
                         ? tr("The last tip is back at the first tail, so {0}, the zero vector.")
                         : tr("The result runs from the first tail to the last tip: {0}."),
                     result),
            construct::arrow(u.tail, rounded(sum), resultStroke, result));
        trace->conclude(rounded(sum), spell(sum).alone());
    }

    Operand u;
    Operand v;
    Speller spell;
    std::unique_ptr<WorkedTrace> trace;
};

std::unique_ptr<Trace> traceAdd(const Subject& subject) {
    Pair pair(subject, {"u", "v", trLater("result")}, {});
    const auto& [u, v, spell, trace] = pair;
    trace->say(1, sentence(tr("To add {0} {1} and {2} {3}, make one move after the other."), u.name,
                           spell(u.value).alone(), v.name, spell(v.value).alone()));
    trace->say(
        2,
        sentence(
            v.value.isZero()
                ? tr("{0} is the zero vector, so there is no move to make from the tip of {1}.")
            : v.tail == u.tip()
                ? tr("{0} already starts at the tip of {1}.")
                : tr("Slide {0}, without turning it, until its tail is at the tip of {1}."),
            v.name, u.name),
        construct::slide(v.tail, u.tip(), v.components, v.ink, v.tail == u.tip() ? "" : v.name));
    pair.sayResultant(3, 1);
    return std::move(pair.trace);
}

std::unique_ptr<Trace> traceSubtract(const Subject& subject) {
    const Speller spell(subject.notation);
    Pair pair(subject, {"u", "v", "−v", trLater("result")}, {});
    const Operand& u = pair.u;
    const Operand& v = pair.v;
    const std::string opposite = "−" + v.name;
    pair.trace->set(Value::real("−v", -v.value, spell));
    pair.trace->say(1,
                    sentence(tr("Taking {0} away is adding its opposite, {1} {2}."), v.name,
                             opposite, spell(-v.value).related()),
                    [=](double progress) {
                        return construct::arrow(v.tail, v.components * (1 - 2 * progress),
                                                {v.ink, Weight::Normal, Dash::Dashed, 0.6},
                                                opposite)(1);
                    });
    pair.trace->say(
        2,
        sentence(
            v.value.isZero()
                ? tr("{0} is the zero vector too, so there is no move to make from the tip of {1}.")
                : tr("Slide {0}, without turning it, until its tail is at the tip of {1}."),
            opposite, u.name),
        construct::slide(v.tail, u.tip(), -v.components, v.ink, opposite));
    pair.sayResultant(3, -1);
    return std::move(pair.trace);
}

std::string_view meaningOfDot(const RealVec2& u, const RealVec2& v) {
    if (u.isZero() || v.isZero())
        return tr(
            "It is 0 because one of them is the zero vector, so it says nothing about an angle.");
    const int sign = dot(u, v).sign();
    if (sign == 0)
        return tr("It is 0, so {0} and {1} are perpendicular, and {0} casts no shadow on {1}.");
    if (cross(u, v).isZero())
        return sign > 0 ? tr("It is positive, and here {0} and {1} point exactly the same way.")
                        : tr("It is negative, and here {0} and {1} point exactly opposite ways.");
    return sign > 0
               ? tr("It is positive, so the angle is acute, and the shadow of {0} falls along {1}.")
               : tr("It is negative, so the angle is obtuse, and the shadow of {0} falls behind "
                    "{1}.");
}

std::unique_ptr<Trace> traceDot(const Subject& subject) {
    Pair pair(subject, {"u", "v", trLater("xs"), trLater("ys"), trLater("dot")},
              {.multiplications = 2});
    const auto& [u, v, spell, trace] = pair;
    trace->showAs("xs", "u₁v₁");
    trace->showAs("ys", "u₂v₂");
    trace->showAs("dot", "u · v");
    pair.sayTailToTail(tr("The dot product tells how far {0} {1} and {2} {3} point the same way."));
    const Real xs = u.value.x * v.value.x;
    const Real ys = u.value.y * v.value.y;
    trace->set(Value::real("xs", xs, spell));
    trace->set(Value::real("ys", ys, spell));
    trace->say(
        2,
        sentence(tr("The x components give {0} {1}, and the y components give {2} {3}."),
                 productText(u.value.x, v.value.x, spell), spell(xs).related(),
                 productText(u.value.y, v.value.y, spell), spell(ys).related()),
        [first = construct::legs(u.tail, u.value, spell),
         second = construct::legs(u.tail, v.value, spell)](double progress) {
            Figure figure = first(progress);
            figure.append(second(progress));
            return figure;
        },
        WorkedTrace::Lifetime::Passes);
    const Real product = dot(u.value, v.value);
    trace->set(Value::real("dot", product, spell));
    trace->say(3, sentence(tr("Add them: {0} · {1} = {2} {3}, a number and not a vector."), u.name,
                           v.name, sumText(xs, ys, spell), spell(product).related()));
    const auto along = projection(u.value, v.value);
    trace->say(4, sentence(meaningOfDot(u.value, v.value), u.name, v.name),
               along ? construct::shadow(
                           u, v.components, rounded(*along),
                           sentence(tr("shadow × |{0}| {1}"), v.name, spell(product).related()))
                     : WorkedTrace::Drawing());
    trace->conclude(product.toDouble(), spell(product).alone());
    return std::move(pair.trace);
}

enum class Turn { Unsigned, Signed };

template <Turn Kind>
std::unique_ptr<Trace> traceAngle(const Subject& subject) {
    constexpr bool isSigned = Kind == Turn::Signed;
    const Speller spell(subject.notation);
    Pair pair(subject, {"u", "v", trLater("dot"), trLater("cross"), "θ"},
              {.multiplications = 4, .trigCalls = 1});
    const Operand& u = pair.u;
    const Operand& v = pair.v;
    WorkedTrace& trace = *pair.trace;
    pair.sayTailToTail(
        isSigned
            ? tr("The turn from {0} {1} to {2} {3} is positive if it goes as from +x to +y.")
            : tr("The angle between {0} {1} and {2} {3} is measured with their tails together."));
    const auto angle = isSigned ? signedAngle(u.value, v.value) : angleBetween(u.value, v.value);
    if (!angle) {
        trace.giveUp(
            2,
            sentence(tr("{0} is the zero vector, which points nowhere, so there is no angle."),
                     u.value.isZero() ? u.name : v.name),
            {});
        return std::move(pair.trace);
    }
    const Real along = dot(u.value, v.value);
    const Real across = cross(u.value, v.value);
    trace.set(Value::real("dot", along, spell));
    trace.say(3, sentence(tr("The dot product goes with the cosine: {0}."), pair.dotWorking()));
    trace.set(Value::real("cross", across, spell));
    trace.say(
        4,
        sentence(tr("The cross product goes with the sine: {0} − {1} {2}."),
                 productText(u.value.x, v.value.y, spell), productText(u.value.y, v.value.x, spell),
                 spell(across).related()),
        [=](double progress) {
            const Polygon area{{{u.tail, u.tip(), u.tip() + v.components, u.tail + v.components}}};
            return Figure{{mark::Region{std::make_shared<Polygon>(area), FillRule::NonZero,
                                        Ink::Sky, 0.25 * progress}},
                          {Label{u.tail + (u.components + v.components) / 2,
                                 sentence(tr("area {0}"), spell(across.abs()).related()),
                                 Ink::Sky,
                                 {1, 0},
                                 Label::Role::Value,
                                 0}}};
        },
        WorkedTrace::Lifetime::Passes);
    const Shown theta = spell.angle(*angle);
    trace.set({"θ", theta.alone(), angle->degrees()});
    trace.give({Value::real("along", along, spell), Value::real("across", across, spell)});
    trace.say(
        5,
        sentence(isSigned
                     ? tr("The turn is atan2({0}, {1}) {2}: the cross product gives its sign.")
                     : tr("The angle is atan2({0}, {1}) {2}. Its cosine is {1} ÷ ({3} × {4})."),
                 spell(isSigned ? across : across.abs()).text, spell(along).text, theta.related(),
                 spell(magnitude(u.value)).text, spell(magnitude(v.value)).text),
        [=](double progress) {
            Figure figure = angleFigure(u.tail, u.value, v.value, spell.notation);
            if (isSigned && !figure.labels.empty())
                figure.labels.front().text = theta.alone();
            auto& wedge = std::get<mark::Wedge>(figure.marks.front());
            wedge.sweep *= progress;
            wedge.square = wedge.square && progress == 1;
            return figure;
        });
    trace.conclude(*angle, theta.alone());
    return std::move(pair.trace);
}

std::unique_ptr<Trace> traceProject(const Subject& subject) {
    Pair pair(subject, {"u", "v", "k", trLater("result")}, {.multiplications = 6, .divisions = 1});
    const auto& [u, v, spell, trace] = pair;
    pair.sayTailToTail(tr("The projection of {0} {1} is its shadow on the line of {2} {3}."));
    const auto shadow = projection(u.value, v.value);
    if (!shadow) {
        trace->giveUp(
            2,
            sentence(tr("{0} is the zero vector, so it has no line for a shadow to fall on."),
                     v.name),
            {});
        return std::move(pair.trace);
    }
    const Real square = dot(v.value, v.value);
    const Real k = dot(u.value, v.value) / square;
    trace->set({"k", spell(k, Prefer::Fractions).alone(), Value::real("k", k, spell).datum});
    trace->say(3,
               sentence(tr("{0} · {1} {2} and {1} · {1} {3}, so the shadow is {4} times {1}."),
                        u.name, v.name, spell(dot(u.value, v.value)).related(),
                        spell(square).related(), spell(k, Prefer::Fractions).alone()),
               construct::shadow(u, v.components, rounded(*shadow), tr("shadow")),
               WorkedTrace::Lifetime::Passes);
    const Shown shown = spell(*shadow, Prefer::Fractions);
    trace->set({"result", shown.alone(), rounded(*shadow)});
    trace->say(4,
               sentence(tr("The projection is {0} × {1} {2}."),
                        spell(k, Prefer::Fractions).operand(), spell(v.value).text,
                        shown.related()),
               [cast = construct::shadow(u, v.components, rounded(*shadow), shown.alone()),
                tail = u.tail, along = rounded(*shadow)](double progress) {
                   Figure figure = cast(1);
                   figure.add(mark::Arrow{tail, tail + along * progress, {Ink::Black}});
                   return figure;
               });
    trace->conclude(rounded(*shadow), shown.alone());
    return std::move(pair.trace);
}

std::unique_ptr<Trace> traceReflect(const Subject& subject) {
    const Speller spell(subject.notation);
    Pair pair(subject, {"u", "v", trLater("across"), trLater("along"), trLater("result")},
              {.multiplications = 6, .divisions = 1});
    const Operand& u = pair.u;
    const Operand& n = pair.v;
    WorkedTrace& trace = *pair.trace;
    trace.say(1,
              sentence(tr("{0} {1} runs into a wall whose normal is {2} {3}."), u.name,
                       spell(u.value).alone(), n.name, spell(n.value).alone()),
              [=](double progress) {
                  Figure figure = construct::slide(n.tail, u.tip(), n.components, n.ink,
                                                   n.tail == u.tip() ? "" : n.name)(progress);
                  figure.add(mark::Guide{u.tip(),
                                         quarterTurn(n.components),
                                         mark::Guide::Extent::BothWays,
                                         {Ink::Muted, Weight::Bold, Dash::Solid, 0.55 * progress}});
                  return figure;
              });
    const auto across = projection(u.value, n.value);
    if (!across) {
        trace.giveUp(
            2,
            sentence(tr("{0} is the zero vector, so it does not say which way the wall faces."),
                     n.name),
            {});
        return std::move(pair.trace);
    }
    const auto set = [&](const char* name, const RealVec2& value) {
        trace.set({name, spell(value, Prefer::Fractions).alone(), rounded(value)});
        return spell(value, Prefer::Fractions).alone();
    };
    const RealVec2 along = u.value - *across;
    const RealVec2 result = reflection(u.value, n.value).value();
    const std::string acrossText = set("across", *across);
    trace.say(3,
              sentence(tr("The part of {0} across the wall is its projection on {1}, {2}."), u.name,
                       n.name, acrossText),
              construct::slide(u.tail, u.tail + rounded(along), rounded(*across), Ink::Purple,
                               trAs("a label in a figure", "across")));
    const std::string alongText = set("along", along);
    trace.say(4, sentence(tr("What is left, {0}, runs along the wall."), alongText),
              construct::slide(u.tail, u.tail, rounded(along), Ink::Green,
                               trAs("a label in a figure", "along")));
    const std::string resultText = set("result", result);
    trace.say(
        5,
        sentence(tr("Keep the part along the wall and reverse the part across it, to get {0}."),
                 resultText),
        construct::arrow(u.tip(), rounded(result), resultStroke, resultText));
    trace.conclude(rounded(result), resultText);
    return std::move(pair.trace);
}

} // namespace

Algorithm entry::add() {
    return {"add",
            tr("Sum"),
            Question::SumAndDifference,
            {tr("take the vectors u and v"), tr("put v's tail at u's tip"),
             "u + v = (u₁ + v₁, u₂ + v₂)", tr("draw it from first tail to last tip")},
            traceAdd,
            false,
            &listings::add};
}

Algorithm entry::subtract() {
    return {"subtract",
            tr("Difference"),
            Question::SumAndDifference,
            {tr("reverse v to get −v"), tr("put −v's tail at u's tip"),
             "u − v = (u₁ − v₁, u₂ − v₂)", tr("draw it from first tail to last tip")},
            traceSubtract,
            false,
            &listings::subtract};
}

Algorithm entry::dot() {
    return {"dot",
            tr("Dot product"),
            Question::DotAndAngle,
            {tr("put u and v tail to tail"), tr("multiply matching components"),
             tr("u · v = u₁ × v₁ + u₂ × v₂"), tr("read its sign")},
            traceDot,
            false,
            &listings::dotProduct};
}

Algorithm entry::angleBetween() {
    return {"angle-between",
            tr("Angle between"),
            Question::DotAndAngle,
            {tr("put u and v tail to tail"), tr("if either is zero: undefined"),
             tr("dot = u₁ × v₁ + u₂ × v₂"), tr("cross = u₁ × v₂ − u₂ × v₁"),
             tr("θ = atan2(|cross|, dot)")},
            traceAngle<Turn::Unsigned>,
            false,
            &listings::angleBetween};
}

Algorithm entry::project() {
    return {"project",
            tr("Projection"),
            Question::ProjectAndReflect,
            {tr("put u and v tail to tail"), tr("if v is zero: undefined"), "k = (u · v) / (v · v)",
             tr("result = k × v")},
            traceProject,
            false,
            &listings::project};
}

Algorithm entry::reflect() {
    return {"reflect",
            tr("Reflection"),
            Question::ProjectAndReflect,
            {tr("v is the wall's normal"), tr("if v is zero: undefined"),
             tr("across = u projected on v"), tr("along = u − across"),
             tr("result = along − across")},
            traceReflect,
            false,
            &listings::reflect};
}

Algorithm entry::signedAngle() {
    return {"signed-angle",
            tr("Signed angle"),
            Question::DotAndAngle,
            {tr("put u and v tail to tail"), tr("if either is zero: undefined"),
             tr("dot = u₁ × v₁ + u₂ × v₂"), tr("cross = u₁ × v₂ − u₂ × v₁"),
             tr("θ = atan2(cross, dot)")},
            traceAngle<Turn::Signed>,
            false,
            &listings::signedAngle};
}

} // namespace chalkline
