#include "core/formula/definition.h"

#include "core/formula/scene_formulas.h"
#include "core/numbers/decimal.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/object_maker.h"
#include "core/scene/validation.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

/// A line taken apart.
struct Statement {
    std::string name; ///< May be empty.
    Span namePlace;
    std::string body;
    std::size_t bodyStart = 0;
    bool wantsPoint = false;
};

std::variant<Statement, Fault> statementOf(const std::string& line, const Scene& scene) {
    const std::vector<Token> tokens = tokenise(line);
    Statement statement;
    std::size_t first = 0;
    const auto equals = std::find_if(tokens.begin(), tokens.end(),
                                     [](const Token& t) { return t.kind == TokenKind::Equals; });
    if (equals != tokens.end()) {
        if (tokens[0].kind == TokenKind::Word && equals == tokens.begin() + 1)
            return Fault{
                tokens[0].place,
                sentence(tr("{0} has a meaning already; choose another name"), tokens[0].text)};
        if (tokens[0].kind != TokenKind::Name || tokens[0].text.empty() ||
            equals != tokens.begin() + 1)
            return Fault{{0, equals->place.end},
                         tr("one name goes before the =, as in w = 2u - v")};
        statement = {tokens[0].text, tokens[0].place};
        first = 2;
    }
    statement.wantsPoint = tokens[first].text == "point" &&
                           tokens[first + 1].kind == TokenKind::Open && !scene.findByName("point");
    statement.bodyStart = tokens[first + (statement.wantsPoint ? 1 : 0)].place.start;
    const std::size_t end = tokens.size() > 1 ? tokens.end()[-2].place.end : 0;
    statement.body =
        line.substr(statement.bodyStart, std::max(end, statement.bodyStart) - statement.bodyStart);
    return statement;
}

/// Whether every node does one of these.
bool isMadeOf(const Expression& expression, std::initializer_list<Operation> operations) {
    return std::all_of(expression.nodes.begin(), expression.nodes.end(), [&](const Node& node) {
        return std::find(operations.begin(), operations.end(), node.operation) != operations.end();
    });
}

std::optional<double> asCoordinate(const Real& value) {
    const auto known = value.rational();
    if (!known || coordinateProblem(known->toDouble()) ||
        Rational::fromDecimal(known->toDouble()) != *known)
        return std::nullopt;
    return known->toDouble();
}

std::optional<Vec2> asCoordinates(const RealVec2* v) {
    if (!v || !asCoordinate(v->x) || !asCoordinate(v->y))
        return std::nullopt;
    return rounded(*v);
}

Slider sliderFor(double value, bool isAngle, const Slider* old) {
    Slider slider = old && old->isAngle == isAngle ? *old
                    : isAngle                      ? Slider{0, 0, 360, {}, true}
                                                   : Slider{};
    if (!old && !isAngle && std::abs(value) > slider.max) {
        slider.max =
            std::min(nearestMultiple(2 * std::abs(value), powerOfTenBelow(std::abs(value))),
                     limits::coordinate);
        slider.min = -slider.max;
    }
    slider.value = value;
    slider.min = std::min(slider.min, value);
    slider.max = std::max(slider.max, value);
    return slider;
}

/// B - A is drawn from A, where it belongs.
std::string naturalStart(const Expression& expression, const Scene& scene) {
    const std::vector<Node>& nodes = expression.nodes;
    const auto isPoint = [&](const Node& node) {
        return node.operation == Operation::Name &&
               scene.findByName(node.text)->kind() == Kind::Point;
    };
    const bool isDisplacement = nodes.size() == 3 && isPoint(nodes[0]) && isPoint(nodes[1]) &&
                                nodes[2].operation == Operation::Subtract;
    return isDisplacement ? nodes[1].text : std::string();
}

std::variant<Shape, Fault> shapeFor(const Statement& statement, const Expression& expression,
                                    const TypedQuantity& value, const Object* old,
                                    const Scene& scene) {
    using O = Operation;
    const auto oldArrow = old ? arrowOf(old->shape) : std::nullopt;
    const Vec2 tail = oldArrow ? oldArrow->tail : Vec2{};
    const auto* vector = std::get_if<RealVec2>(&value);
    const bool isWrittenOut = isMadeOf(expression, {O::Number, O::Negate, O::Pair, O::Divide}) ||
                              (expression.source != statement.body &&
                               isMadeOf(expression, {O::Number, O::Negate, O::Pair, O::Implied,
                                                     O::Times, O::Add, O::Subtract}));
    const auto plainPair = asCoordinates(isWrittenOut ? vector : nullptr);
    if (statement.wantsPoint || (old && old->kind() == Kind::Point && !old->definition())) {
        if (!plainPair)
            return Fault{{statement.bodyStart, statement.bodyStart + statement.body.size()},
                         tr("a point takes two plain numbers, as in point(1, 2.5)")};
        return Point{*plainPair};
    }
    if (plainPair)
        return Vector{tail, *plainPair};

    const auto* number = std::get_if<Number>(&value);
    if (number && isMadeOf(expression, {O::Number, O::Negate, O::Degrees}))
        if (const auto plain = asCoordinate(number->value)) {
            const Slider* slider = old ? old->as<Slider>() : nullptr;
            return sliderFor(*plain, number->isAngle || (slider && slider->isAngle), slider);
        }
    const Formula* formula = old ? old->definition() : nullptr;
    return Formula{expression.source, tail,
                   formula ? formula->attachedTo : naturalStart(expression, scene)};
}

/// i and j stand for the unit vectors along the axes, unless objects have those names.
std::string withBasisSpeltOut(const std::string& body, const Scene& scene) {
    std::map<std::string, std::string> basis{{"i", "(1, 0)"}, {"j", "(0, 1)"}};
    std::erase_if(basis,
                  [&](const auto& entry) { return scene.findByName(entry.first) != nullptr; });
    return withNamesReplaced(body, basis);
}

/// Null for the kinds that a line can define.
const char* notForRedefining(Kind kind) {
    switch (kind) {
    case Kind::Polygon:
        return tr("{0} is a polygon; choose another name");
    case Kind::Ray:
        return tr("{0} is a ray; choose another name");
    case Kind::Text:
        return tr("{0} is a text; choose another name");
    case Kind::Segment:
        return tr("{0} is a segment; choose another name");
    case Kind::Chain:
        return tr("{0} is a chain; choose another name");
    case Kind::Ball:
        return tr("{0} is a ball; choose another name");
    case Kind::Goal:
        return tr("{0} is a goal; choose another name");
    case Kind::Vector:
    case Kind::Point:
    case Kind::Slider:
    case Kind::Formula:
        break;
    }
    return nullptr;
}

/// The kind whose names and colours suit a new object.
Kind kindLike(const TypedQuantity& value) {
    switch (typeOf(value).value_or(QuantityType::Vector)) {
    case QuantityType::Number:
    case QuantityType::Angle:
    case QuantityType::Truth:
        return Kind::Slider;
    case QuantityType::Point:
        return Kind::Point;
    case QuantityType::Segment:
        return Kind::Segment;
    case QuantityType::Polygon:
        return Kind::Polygon;
    case QuantityType::Vector:
        break;
    }
    return Kind::Vector;
}

std::variant<Definition, Fault> carryOut(const Scene& scene, const Statement& statement,
                                         FunctionTable functions) {
    const Span whole{statement.bodyStart, statement.bodyStart + statement.body.size()};
    const ObjectPtr old = scene.findByName(statement.name);
    if (const char* refusal = old && !old->definition() ? notForRedefining(old->kind()) : nullptr)
        return Fault{statement.namePlace, sentence(refusal, statement.name)};

    Expression expression = parseIn(scene, statement.body, Grammar::Formula, functions);
    if (!expression.fault)
        expression =
            parseIn(scene, withBasisSpeltOut(statement.body, scene), Grammar::Formula, functions);
    const TypedEvaluation evaluation = evaluateIn(scene, expression, functions);
    if (const auto& fault = evaluation.fault) {
        const Span inLine{whole.start + fault->place.start, whole.start + fault->place.end};
        return Fault{expression.source == statement.body ? inLine : whole, fault->message};
    }

    auto shaped = shapeFor(statement, expression, evaluation.value, old.get(), scene);
    if (const auto* fault = std::get_if<Fault>(&shaped))
        return *fault;
    Shape& shape = std::get<Shape>(shaped);
    Definition definition{scene, old ? old->id : ObjectId{}, !old};
    if (old) {
        Object redefined = *old;
        redefined.shape = std::move(shape);
        redefined.derivedBy = {};
        definition.scene.replace(std::move(redefined));
    } else {
        ObjectMaker maker(scene);
        const Kind like = statement.wantsPoint ? Kind::Point : kindLike(evaluation.value);
        definition.id =
            definition.scene.add({statement.name.empty() ? maker.takeName(like) : statement.name,
                                  std::move(shape), maker.takeColour(like)});
    }
    evaluateFormulas(definition.scene, functions);

    const ObjectPtr made = definition.scene.find(definition.id);
    const auto* undefined =
        made->definition() ? std::get_if<Undefined>(&made->definition()->worked.value) : nullptr;
    if (undefined && undefined->cause == Undefined::Cause::Cycle)
        return Fault{whole, sentence(tr("{0} would depend on itself; give the result a new name"),
                                     made->name)};
    return definition;
}

} // namespace

std::variant<Definition, Fault> define(const Scene& scene, const std::string& line) {
    return define(scene, line, standardFunctions());
}

std::variant<Definition, Fault> define(const Scene& scene, const std::string& line,
                                       FunctionTable functions) {
    const auto statement = statementOf(line, scene);
    if (const auto* fault = std::get_if<Fault>(&statement))
        return *fault;
    return carryOut(scene, std::get<Statement>(statement), functions);
}

std::string withAngleUnits(const Scene& scene, const std::string& line, AngleUnit bare) {
    const auto parts = statementOf(line, scene);
    if (std::holds_alternative<Fault>(parts))
        return line;
    const auto& statement = std::get<Statement>(parts);
    const Expression expression =
        parseIn(scene, withBasisSpeltOut(statement.body, scene), Grammar::Formula);
    std::multimap<std::size_t, std::string, std::greater<>> insertions;
    for (const BareAngle& angle : evaluateIn(scene, expression).bareAngles) {
        const Node& node = expression.nodes[angle.node];
        const std::string unit = bare == AngleUnit::Radians || angle.isInRadians ? " rad" : "°";
        const bool needsBrackets =
            node.operation == Operation::Add || node.operation == Operation::Subtract ||
            node.operation == Operation::Dot || node.operation == Operation::Cross;
        insertions.emplace(node.place.end, needsBrackets ? ")" + unit : unit);
        if (needsBrackets)
            insertions.emplace(node.place.start, "(");
    }
    std::string body = expression.source;
    for (const auto& [at, text] : insertions)
        body.insert(at, text);
    return insertions.empty() ? line : line.substr(0, statement.bodyStart) + body;
}

std::string definitionText(const Object& object) {
    const std::string name = nameInFormula(object.name);
    const auto pair = [&](std::string_view pattern, Vec2 v) {
        return sentence(pattern, name, shortestText(v.x), shortestText(v.y));
    };
    if (const Formula* definition = object.definition())
        return sentence("{0} = {1}", name, definition->expression);
    if (const auto* vector = object.as<Vector>())
        return pair("{0} = ({1}, {2})", vector->components);
    if (const auto* point = object.as<Point>())
        return pair("{0} = point({1}, {2})", point->at);
    if (const auto* slider = object.as<Slider>())
        return sentence(slider->isAngle ? "{0} = {1}°" : "{0} = {1}", name,
                        shortestText(slider->value));
    return {};
}

} // namespace chalkline
