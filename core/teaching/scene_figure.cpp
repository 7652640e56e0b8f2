#include "core/teaching/scene_figure.h"

#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"

#include <map>

namespace chalkline {

namespace {

constexpr Stroke constructionLine{Ink::Muted, Weight::Thin, Dash::Dashed};

void addNormals(Figure& figure, const Object& object, YAxis yAxis) {
    const Vector& vector = *object.as<Vector>();
    if (vector.components.isZero())
        return;
    const Ink ink = inkOf(object.colour);
    const ExactVec2 v = exact(vector.components);
    const auto add = [&](std::string_view pattern, Vec2 normal) {
        figure.add(
            mark::Arrow{vector.tail, vector.tail + normal, {ink, Weight::Thin, Dash::Dashed}});
        figure.add(Label{vector.tail + normal, sentence(pattern, labelText(object.name)), ink,
                         normal, Label::Role::Value});
    };
    add("left of {0}", rounded(leftNormal(v, yAxis)));
    add("right of {0}", rounded(rightNormal(v, yAxis)));
    for (const double sweep : {90, -90})
        figure.add(mark::Wedge{vector.tail, direction(v)->degrees(), sweep, ink, 28, true});
}

void addPair(Figure& figure, const Object& first, const Object& second,
             const Annotations& annotations, AngleUnit unit) {
    const Vector& a = *first.as<Vector>();
    const Vector& b = *second.as<Vector>();
    const Vec2 origin = a.tail;
    const Vec2 u = a.components;
    const Vec2 v = b.components;
    const bool isTipToTail = b.tail == a.tip() || a.tail == b.tip();
    const bool showsAngle = annotations.angle && !u.isZero() && !v.isZero();

    // Angles and shadows need the two at one tail, so a copy of the second is slid over.
    if (b.tail != origin &&
        (showsAngle || annotations.projection || (annotations.sum && !isTipToTail)))
        figure.add(mark::Arrow{
            origin, origin + v, {inkOf(second.colour), Weight::Thin, Dash::Dashed, 0.7}});
    if (showsAngle)
        figure.append(angleFigure(origin, u, v, unit));

    if (annotations.sum) {
        const Vec2 start = a.tail == b.tip() && b.tail != a.tip() ? b.tail : origin;
        const Vec2 end = start + u + v;
        if (!isTipToTail || b.tail == origin)
            figure.add(mark::Line{{origin + u, end, origin + v}, constructionLine});
        figure.add(mark::Arrow{start, end, {Ink::Muted, Weight::Thin}});
        figure.add(Label{end, sentence("{0} + {1}", labelText(first.name), labelText(second.name)),
                         Ink::Muted, u + v, Label::Role::Value});
    }

    const auto shadow = projection(exact(u), exact(v));
    if (annotations.projection && shadow) {
        const Vec2 foot = origin + rounded(*shadow);
        const Ink ink = inkOf(first.colour);
        figure.add(mark::Line{{origin + u, foot}, constructionLine});
        figure.add(mark::Line{{origin, foot}, {ink, Weight::Glow, Dash::Solid, 0.35}});
        figure.add(Label{lerp(origin, foot, 0.7), "projection", ink, foot - (origin + u),
                         Label::Role::Value, 10, 30});
    }
}

void addTrueHit(Figure& figure, const Ray& ray, const Polygon& polygon) {
    const auto hit = exactRayHit(ray.segment(), reachOf(ray), polygon);
    if (hit && !hit->t.isZero())
        figure.append(trueHitFigure(*hit));
}

bool isShown(const ObjectPtr& object) {
    return object && !object->hidden;
}

} // namespace

Figure angleFigure(Vec2 at, Vec2 a, Vec2 b, AngleUnit unit) {
    constexpr double radius = 44;
    const double start = direction(exact(a)).value().degrees();
    const double sweep = signedAngle(exact(a), exact(b)).value().degrees();
    const bool isRight = std::abs(sweep) == 90;
    Figure figure;
    figure.add(mark::Wedge{at, start, sweep, Ink::Highlight, radius, isRight});
    figure.add(Label{at, showAngle(Angle::fromDegrees(std::abs(sweep)), unit).text, Ink::Black,
                     Angle::fromDegrees(start + sweep / 2).unitVector(), Label::Role::Value,
                     (isRight ? radius * 0.6 : radius) + 5, std::abs(sweep) / 2});
    return figure;
}

Figure trueHitFigure(const RayHit& hit, const std::string& name) {
    constexpr double normalPixels = 42;
    const Vec2 at = rounded(hit.at);
    const Vec2 normal = hit.normal.value_or(Vec2{0, 1});
    Figure figure;
    if (hit.normal)
        figure.add(mark::Pointer{at,
                                 normal,
                                 {Ink::Highlight, name.empty() ? Weight::Thin : Weight::Normal},
                                 normalPixels});
    figure.add(mark::Dot{at, Ink::Highlight, mark::Dot::Look::Solid, 5});
    if (!name.empty() && hit.normal)
        figure.add(
            Label{at, "normal", Ink::Highlight, normal, Label::Role::Value, normalPixels, 15});
    if (!name.empty())
        figure.add(Label{at, name, Ink::Highlight, -normal, Label::Role::Value, 8, 135});
    return figure;
}

Figure annotationFigure(const Focus& focus, const Annotations& annotations,
                        const Notation& notation) {
    Figure figure;
    if (isShown(focus.firstVector) && isShown(focus.secondVector))
        addPair(figure, *focus.firstVector, *focus.secondVector, annotations, notation.angleUnit);
    for (const ObjectPtr& vector : {focus.firstVector, focus.secondVector})
        if (annotations.normals && isShown(vector))
            addNormals(figure, *vector, notation.yAxis);
    if (isShown(focus.ray) && isShown(focus.rayTarget))
        addTrueHit(figure, *focus.ray->as<Ray>(), *focus.rayTarget->as<Polygon>());
    return figure;
}

Figure sceneFigure(const Surroundings& surroundings, const Figure& annotations) {
    std::map<Layer, Figure> layers{{Layer::Annotations, annotations}};
    for (const ObjectPtr& object : surroundings.scene.objects())
        if (!object->hidden)
            layers[layerOf(object->kind())].append(objectFigure(object, surroundings));

    // What is in front is drawn last, but has the first choice of places for its labels.
    Figure figure;
    for (const auto& [layer, part] : layers) {
        figure.marks.insert(figure.marks.end(), part.marks.begin(), part.marks.end());
        figure.labels.insert(figure.labels.begin(), part.labels.begin(), part.labels.end());
    }
    return figure;
}

} // namespace chalkline
