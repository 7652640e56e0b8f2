// Turning a vector, and two classic bugs of vector code.

#include "core/geometry/vector_math.h"
#include "core/numbers/punctuation.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/worked_trace.h"
#include "core/text/words.h"

#include <cmath>

namespace chalkline {

namespace {

/// As a program would have it, to the last bit.
double plainLength(Vec2 v) {
    return std::sqrt(v.x * v.x + v.y * v.y);
}

WorkedTrace::Drawing turning(const Operand& u, double degrees, const std::string& label) {
    const double start = direction(u.value).value_or(Angle()).degrees();
    return [=](double progress) {
        return Figure{
            {mark::Wedge{u.tail, start, degrees * progress, Ink::Purple}},
            {Label{u.tail, label, Ink::Purple, Angle::fromDegrees(start + degrees / 2).unitVector(),
                   Label::Role::Value, 50, std::abs(degrees) / 2}}};
    };
}

std::unique_ptr<Trace> traceNormalizeInPlace(const Subject& subject) {
    const Notation& notation = subject.notation;
    const Operand u(*subject.objects[0]);
    auto trace =
        std::make_unique<WorkedTrace>(std::initializer_list<const char*>{"x", "y"},
                                      Work{.multiplications = 4, .divisions = 2, .roots = 2});
    const auto show = [&](double value) { return showComputed(value, notation); };
    Vec2 v = u.components;
    trace->includeInFrame(u);
    trace->set(Value::computed("x", v.x, notation));
    trace->set(Value::computed("y", v.y, notation));
    trace->say(1,
               sentence(tr("{0} is {1}, and each component is overwritten in its turn."), u.name,
                        showDecimal(v, notation).alone()),
               construct::still({{mark::Disc{u.tail, 1, Ink::Muted, 0,
                                             Stroke{Ink::Muted, Weight::Thin, Dash::Dashed}}}}));
    if (plainLength(v) == 0) {
        trace->giveUp(
            2, sentence(tr("Nothing can be divided by 0, so {0} has no unit vector."), u.name), {});
        return trace;
    }
    const auto divide = [&](int line, const char* name, double& part, std::string_view pattern) {
        const double size = plainLength(v);
        trace->give({Value::computed(name, part, notation)});
        part /= size;
        trace->set(Value::computed(name, part, notation));
        trace->say(line, sentence(pattern, show(size).alone(), show(part).alone()),
                   construct::arrow(u.tail, v, {Ink::Vermilion}, showDecimal(v, notation).alone()),
                   WorkedTrace::Lifetime::Passes);
    };
    divide(3, "x", v.x, tr("The length is {0}, so x becomes {1}."));
    divide(4, "y", v.y,
           tr("The length is worked out again, with the new x, as {0}. So y becomes {1}."));

    constexpr double unseen = 1e-12;
    const Vec2 right = rounded(normalized(u.value).value());
    const bool isWrong = length(v - right) > unseen;
    trace->say(5,
               sentence(isWrong ? tr("That gives {0}, of length {1}, but it should be {2}.")
                                : tr("That gives {0}, and this time the mistake did no harm."),
                        showDecimal(v, notation).alone(), show(plainLength(v)).alone(),
                        showDecimal(right, notation).alone()),
               [=, tail = u.tail](double progress) {
                   Figure figure = construct::arrow(tail, right, {Ink::Green},
                                                    trAs("correct", "right"))(progress);
                   if (isWrong)
                       figure.append(construct::arrow(tail, v, {Ink::Vermilion}, tr("wrong"))(1));
                   return figure;
               });
    trace->conclude(v, showDecimal(v, notation).alone(), isWrong ? Ink::Vermilion : Ink::Black);
    return trace;
}

std::unique_ptr<Trace> traceAngleAcos(const Subject& subject) {
    const Speller spell(subject.notation);
    const Operand u(*subject.objects[0]);
    const Operand v(*subject.objects[1]);
    auto trace = std::make_unique<WorkedTrace>(
        std::initializer_list<const char*>{"u", "v", "c", "θ"},
        Work{.multiplications = 7, .divisions = 1, .trigCalls = 1, .roots = 2});
    trace->includeInFrame(u);
    trace->includeInFrame(v);
    trace->set(Value::real("u", u.value, spell));
    trace->set(Value::real("v", v.value, spell));
    trace->say(1,
               sentence(tr("The textbook's formula for the angle between {0} and {1} is worked as "
                           "a computer would."),
                        u.name, v.name),
               construct::slide(v.tail, u.tail, v.components, v.ink, ""));
    const double c =
        dot(u.components, v.components) / (plainLength(u.components) * plainLength(v.components));
    if (!std::isfinite(c)) {
        trace->giveUp(2, tr("A length is 0, so there is nothing to divide by."), {});
        return trace;
    }
    const std::string digits = numberText(c);
    const Shown right = spell.angle(angleBetween(u.value, v.value).value());
    trace->set({"c", digits, c});
    trace->say(3, sentence(tr("After rounding, the cosine comes to {0}."), digits));
    if (std::abs(c) > 1) {
        trace->say(4,
                   sentence(tr("No angle has that cosine, so acos fails, though the angle is {0}."),
                            right.alone()));
        trace->conclude({}, tr("Not a number"), Ink::Vermilion);
        return trace;
    }
    const Angle angle = Angle::fromRadians(std::acos(c));
    const Value theta = Value::computed("θ", angle, subject.notation);
    trace->set(theta);
    trace->say(
        5,
        sentence(tr("So the angle is {0}. For parallel vectors, rounding can take the "
                    "cosine past 1."),
                 theta.text),
        turning(u, angle.degrees() * (cross(u.value, v.value).sign() < 0 ? -1 : 1), theta.text));
    trace->conclude(angle, theta.text);
    return trace;
}

std::unique_ptr<Trace> traceRotate(const Subject& subject) {
    const Speller spell(subject.notation);
    const Operand u(*subject.objects[0]);
    const double degrees = subject.objects[1]->as<Slider>()->value;
    const Real c = cosine(Rational::fromDecimal(degrees));
    const Real s = sine(Rational::fromDecimal(degrees));
    const RealVec2 turned{u.value.x * c - u.value.y * s, u.value.x * s + u.value.y * c};
    auto trace = std::make_unique<WorkedTrace>(
        std::initializer_list<const char*>{"u", "θ", "c", "s", "x", "y"},
        Work{.multiplications = 4, .trigCalls = 2});
    const Value theta = Value::computed("θ", Angle::fromDegrees(degrees), subject.notation);
    trace->includeInFrame(u);
    trace->set(Value::real("u", u.value, spell));
    trace->set(theta);
    trace->say(1,
               sentence(tr("{0} is {1}, and is to turn by {2}, the way that leads from +x to +y."),
                        u.name, spell(u.value).alone(), theta.text),
               turning(u, std::fmod(degrees, 360), theta.text));
    trace->set(Value::real("c", c, spell));
    trace->set(Value::real("s", s, spell));
    trace->say(2, sentence(tr("The cosine is {0} and the sine is {1}."), spell(c).alone(),
                           spell(s).alone()));
    const auto sayPart = [&](int line, const char* name, std::string_view pattern,
                             const Real& part) {
        trace->set(Value::real(name, part, spell));
        trace->say(line, sentence(pattern, spell(u.value.x).operand(), spell(u.value.y).operand(),
                                  spell(c).operand(), spell(s).operand(), spell(part).related()));
    };
    sayPart(3, "x", tr("The new x is {0} × {2} − {1} × {3} {4}."), turned.x);
    sayPart(4, "y", tr("The new y is {0} × {3} + {1} × {2} {4}."), turned.y);
    trace->say(
        5, sentence(tr("That makes {0}, which is as long as {1}."), spell(turned).alone(), u.name),
        construct::arrow(u.tail, rounded(turned), {Ink::Highlight}, spell(turned).alone()));
    trace->conclude(rounded(turned), spell(turned).alone());
    return trace;
}

} // namespace

Algorithm entry::normalizeInPlace() {
    return {"normalize-in-place",
            tr("Pitfall: in place"),
            Question::UnitAndNormals,
            {tr("read the components x and y"), tr("if both are 0: undefined"),
             "x = x / √(x² + y²)", "y = y / √(x² + y²)", tr("the result is (x, y)")},
            traceNormalizeInPlace,
            true,
            &listings::normalizeInPlace};
}

Algorithm entry::angleAcos() {
    return {"angle-acos",
            tr("Pitfall: acos"),
            Question::DotAndAngle,
            {tr("put u and v tail to tail"), tr("if either is zero: undefined"),
             tr("c = u · v / (|u| × |v|)"), tr("if |c| > 1: acos fails"), tr("θ = acos(c)")},
            traceAngleAcos,
            true,
            &listings::angleAcos};
}

Algorithm entry::rotate() {
    return {"rotate",
            tr("Rotation"),
            rotationQuestion(),
            {tr("take u and the angle θ"), tr("c = cos θ; s = sin θ"), tr("x = u₁ × c − u₂ × s"),
             tr("y = u₁ × s + u₂ × c"), tr("the result is (x, y)")},
            traceRotate,
            false,
            &listings::rotate};
}

} // namespace chalkline
