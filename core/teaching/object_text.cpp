#include "core/teaching/object_text.h"

#include "core/formula/scene_formulas.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/overloaded.h"
#include "core/numbers/sentence.h"
#include "core/scene/one_of.h"
#include "core/teaching/math_notation.h"
#include "core/teaching/object_figure.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

/// Of the shapes that stand for a number or a vector.
std::optional<Quantity> numberOrVectorOf(const Shape& shape) {
    const Kind kind = kindOf(shape);
    const auto quantity = kind == Kind::Vector || kind == Kind::Slider || kind == Kind::Formula
                              ? quantityOf(shape)
                              : std::nullopt;
    return quantity ? std::optional(asArithmetic(*quantity)) : std::nullopt;
}

} // namespace

std::string summaryOf(const Shape& shape, const Notation& notation) {
    return std::visit(
        Overloaded{[](const Point& point) { return showDecimal(point.at).alone(); },
                   [](const Polygon& polygon) {
                       return trCounted("{0} vertex", "{0} vertices", vertexCount(polygon));
                   },
                   [](const Ray& ray) {
                       return sentence("{0} → {1}", showDecimal(ray.from).alone(),
                                       showDecimal(ray.to).alone());
                   },
                   [](const Segment& wall) {
                       return sentence(tr("{0} to {1}"), showDecimal(wall.from).alone(),
                                       showDecimal(wall.to).alone());
                   },
                   [](const Chain& chain) {
                       return trCounted("{0} piece", "{0} pieces", chain.points.size() - 1);
                   },
                   [](const Ball& ball) {
                       return sentence(tr("ball at {0}"), showDecimal(ball.at).alone());
                   },
                   [](const Goal& goal) { return showDecimal(goal.at).alone(); },
                   [](const Text& note) { return note.text.substr(0, note.text.find('\n')); },
                   [&](const OneOf<Vector, Slider, Formula> auto&) {
                       return write(numberOrVectorOf(shape).value(), notation).shown().alone();
                   }},
        shape);
}

std::string substitutionText(const Formula& formula, const Scene& scene, Notation notation) {
    if (!formula.worked.syntax || std::holds_alternative<Undefined>(formula.worked.value))
        return {};
    notation.vectorForm = VectorForm::Pair;
    std::map<std::string, std::string> values;
    bool isRounded = false;
    for (const Node& node : formula.worked.syntax->nodes) {
        const ObjectPtr input =
            node.operation == Operation::Name ? scene.findByName(node.text) : nullptr;
        if (!input || input->kind() == Kind::Segment || input->kind() == Kind::Polygon)
            continue;
        const Quantity value = asArithmetic(quantityOf(*input).value_or(Undefined{}));
        const Shown shown = write(value, notation).shown();
        values[node.text] =
            std::holds_alternative<Number>(value) ? "(" + shown.text + ")" : shown.text;
        isRounded = isRounded || shown.isRounded;
    }
    if (values.empty())
        return {};
    return Shown{withNamesReplaced(printExpression(*formula.worked.syntax), values), isRounded}
        .related();
}

std::string spokenText(const Object& object) {
    if (!arrowOf(object.shape))
        return sentence("{0}, {1}: {2}.", object.name, kindLabel(object.kind()),
                        summaryOf(object.shape));
    const auto spoken = [](const Shown& shown) {
        return shown.isRounded ? sentence(tr("about {0}"), shown.text) : shown.text;
    };
    const auto number = [&](const Real& value) {
        return spoken(value.rational() ? showDecimal(*value.rational())
                                       : showRounded(value.toDouble()));
    };
    const RealVec2 value = vectorValueOf(object.shape);
    const auto heading = direction(value);
    return sentence(tr("{0}, vector: magnitude {1}, direction {2}, components {3} and {4}."),
                    object.name, number(magnitude(value)),
                    heading ? spoken(showAngle(*heading, AngleUnit::Degrees)) : tr("undefined"),
                    number(value.x), number(value.y));
}

std::string valueSentence(const Object& object, const Notation& notation) {
    const auto quantity = numberOrVectorOf(object.shape);
    if (!quantity)
        return sentence("{0}: {1}", briefName(object), summaryOf(object.shape));
    if (const auto* undefined = std::get_if<Undefined>(&*quantity))
        return sentence(tr("{0} has no value: {1}"), briefName(object), undefined->reason);
    return briefName(object) + plainText(write(*quantity, notation).related());
}

} // namespace chalkline
