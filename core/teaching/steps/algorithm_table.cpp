#include "core/numbers/sentence.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/algorithms.h"

namespace chalkline {

namespace {

struct QuestionForm {
    std::string_view pattern;
    std::vector<Kind> kinds;
};

QuestionForm formOf(Question question) {
    using K = Kind;
    switch (question) {
    case Question::Inside:
        return {"Is {0} inside {1}?", {K::Point, K::Polygon}};
    case Question::CellsCovered:
        return {"Which cells does {0} cover?", {K::Ray}};
    case Question::FirstHit:
        return {"Where does {0} hit {1}?", {K::Ray, K::Polygon}};
    case Question::LengthAndDirection:
        return {"Length and direction of {0}", {K::Vector}};
    case Question::UnitAndNormals:
        return {"Unit vector and normals of {0}", {K::Vector}};
    case Question::SumAndDifference:
        return {"Add and subtract {0} and {1}", {K::Vector, K::Vector}};
    case Question::DotAndAngle:
        return {"Dot product and angle of {0} and {1}", {K::Vector, K::Vector}};
    case Question::Components:
        return {"Components of {0} from its angle", {K::Vector}};
    case Question::Scale:
        return {"Multiply {0} by {1}", {K::Vector, K::Slider}};
    case Question::Bounce:
        return {"How does {0} bounce?", {K::Ball}};
    case Question::SegmentsMeet:
        return {"Where do {0} and {1} meet?", {K::Segment, K::Segment}};
    case Question::ProjectAndReflect:
        break;
    }
    return {"Project and reflect {0} with {1}", {K::Vector, K::Vector}};
}

std::string describe(const std::vector<ObjectPtr>& objects) {
    std::string text;
    for (const ObjectPtr& object : objects)
        text += sentence(text.empty() ? "the {0} \"{1}\"" : " and the {0} \"{1}\"",
                         kindName(object->kind()), object->name);
    return text.empty() ? "none" : text;
}

} // namespace

const std::vector<Algorithm>& algorithmTable() {
    static const std::vector<Algorithm> table{
        entry::crossing(),    entry::winding(),        entry::convex(),        entry::bresenham(),
        entry::dda(),         entry::traversal(),      entry::ddaTruncating(), entry::rayCells(),
        entry::rayCellsDda(), entry::rayExact(),       entry::magnitude(),     entry::direction(),
        entry::normalize(),   entry::normals(),        entry::add(),           entry::subtract(),
        entry::dot(),         entry::angleBetween(),   entry::project(),       entry::reflect(),
        entry::rimAdd(),      entry::rimReplace(),     entry::leadingPoint(),  entry::pushOut(),
        entry::swept(),       entry::slopeIntercept(), entry::parametric(),    entry::hugeSlope(),
        entry::components(),  entry::scale()};
    return table;
}

const Algorithm* findAlgorithm(std::string_view id) {
    for (const Algorithm& algorithm : algorithmTable())
        if (algorithm.id == id)
            return &algorithm;
    return nullptr;
}

std::vector<Kind> kindsFor(Question question) {
    return formOf(question).kinds;
}

std::vector<ObjectPtr> objectsFor(Question question, const Focus& focus) {
    if (question == Question::Inside)
        return {focus.point, focus.polygon};
    if (question == Question::CellsCovered)
        return {focus.ray};
    if (question == Question::FirstHit)
        return {focus.ray, focus.rayTarget};
    if (question == Question::Scale)
        return {focus.latestVector, focus.slider};
    if (question == Question::Bounce)
        return {focus.ball};
    if (question == Question::SegmentsMeet)
        return {focus.firstSegment, focus.secondSegment};
    if (kindsFor(question).size() == 1)
        return {focus.latestVector};
    return {focus.firstVector, focus.secondVector};
}

std::string questionText(Question question, const std::vector<ObjectPtr>& objects) {
    const QuestionForm form = formOf(question);
    std::array<std::string, 2> names;
    for (std::size_t i = 0; i < form.kinds.size(); ++i) {
        const bool isSecondOfItsKind = i > 0 && form.kinds[i] == form.kinds[0];
        names.at(i) = objects.at(i)       ? briefName(*objects[i])
                      : isSecondOfItsKind ? "another"
                                          : sentence("a {0}", kindName(form.kinds[i]));
    }
    return sentence(form.pattern, names[0], names[1]);
}

std::string takesText(Question question) {
    const std::vector<Kind> kinds = kindsFor(question);
    if (kinds.size() == 1)
        return sentence("one {0}", kindName(kinds[0]));
    return sentence(kinds[0] == kinds[1] ? "two {0}s" : "a {0} and a {1}", kindName(kinds[0]),
                    kindName(kinds[1]));
}

Result<std::unique_ptr<Trace>> startTrace(const Algorithm& algorithm, Subject subject) {
    const std::vector<Kind> kinds = kindsFor(algorithm.question);
    const auto suits = [&](const std::vector<ObjectPtr>& objects) {
        return std::equal(
            kinds.begin(), kinds.end(), objects.begin(), objects.end(),
            [](Kind kind, const ObjectPtr& object) { return roleOf(object->shape) == kind; });
    };
    const std::vector<ObjectPtr> reversed(subject.objects.rbegin(), subject.objects.rend());
    if (!suits(subject.objects) && !suits(reversed))
        return Error{{},
                     sentence("{0} takes {1}, but was given {2}", algorithm.id,
                              takesText(algorithm.question), describe(subject.objects))};
    if (!suits(subject.objects))
        subject.objects = reversed;
    return algorithm.trace(subject);
}

std::vector<ObjectPtr> thumbnailObjects(std::vector<ObjectPtr> objects, const Scene& scene) {
    constexpr std::size_t mostObjects = 200;
    if (objects.front()->kind() == Kind::Ball)
        for (const ObjectPtr& object : scene.objects())
            if (objects.size() < mostObjects && !object->hidden &&
                (isWall(object->kind()) || object->as<Polygon>()))
                objects.push_back(object);
    return objects;
}

Figure thumbnailFigure(const Trace& trace, std::size_t index,
                       const std::vector<ObjectPtr>& objects) {
    constexpr std::size_t mostVerticesInBold = 60;
    Figure below;
    Figure above;
    for (const ObjectPtr& object : objects) {
        const Ink ink = inkOf(object->colour);
        if (const auto* polygon = object->as<Polygon>())
            below.add(mark::Region{outlineOf(object), polygon->fillRule, ink, 0.14, Stroke{ink},
                                   vertexCount(*polygon) > mostVerticesInBold});
        else if (const auto* point = object->as<Point>())
            above.add(mark::Dot{point->at, ink});
        else if (const auto* ray = object->as<Ray>())
            above.add(mark::Line{{ray->from, ray->to}, {ink, Weight::Thin}});
        else if (isWall(object->kind()))
            below.add(mark::Line{pointsOfWall(object->shape), {ink}});
        else if (const auto vector = arrowOf(object->shape))
            above.add(mark::Arrow{vector->tail, vector->tip(), {ink}});
    }
    below.append(trace.figure(index, 1));
    below.append(above);
    std::erase_if(below.marks,
                  [](const Mark& mark) { return std::holds_alternative<mark::Gauge>(mark); });
    return below;
}

} // namespace chalkline
