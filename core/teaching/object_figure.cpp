#include "core/teaching/object_figure.h"

#include "core/analysis/ray_excerpt.h"
#include "core/numbers/overloaded.h"
#include "core/teaching/ball_figures.h"

namespace chalkline {

namespace {

Figure vectorFigure(const Vector& vector, const std::string& name, Ink ink) {
    Figure figure;
    figure.add(mark::Arrow{vector.tail, vector.tip(), {ink}});
    if (vector.components.isZero())
        figure.add(mark::Dot{vector.tail, ink, mark::Dot::Look::Hollow, 7});
    figure.add(mark::Dot{vector.tail, ink, mark::Dot::Look::Solid, 3.5});
    figure.add(labelBeside({vector.tail, vector.tip()}, name, ink));
    return figure;
}

Label polygonLabel(const Polygon& polygon, const std::string& name, Ink ink,
                   const Surroundings& surroundings) {
    if (surroundings.isMap) {
        const auto smaller = [](const Ring& a, const Ring& b) { return a.size() < b.size(); };
        Box box;
        for (const Vec2 vertex :
             *std::max_element(polygon.rings.begin(), polygon.rings.end(), smaller))
            box.include(vertex);
        return {box.centre(), name, ink, {1, 0}, Label::Role::Value, 0, 180, box.size().x};
    }
    const double up = surroundings.scene.settings.yAxis == YAxis::Up ? 1 : -1;
    const auto rank = [&](Vec2 p) { return std::pair(surroundings.view.contains(p), p.y * up); };
    const Ring& ring = polygon.rings.front();
    const Vec2 top = *std::max_element(ring.begin(), ring.end(),
                                       [&](Vec2 a, Vec2 b) { return rank(a) < rank(b); });
    return {top, name, ink, {1, up / 2}, Label::Role::Name, 13};
}

Figure polygonFigure(const ObjectPtr& object, const std::string& name, Ink ink,
                     const Surroundings& surroundings) {
    const auto polygon = outlineOf(object);
    Figure figure;
    figure.add(mark::Region{polygon, polygon->fillRule, ink,
                            object->id == surroundings.unfilled ? 0 : 0.14, Stroke{ink},
                            surroundings.isMap});
    if (!surroundings.isMap)
        figure.add(mark::Vertices{polygon, ink});
    figure.add(polygonLabel(*polygon, name, ink, surroundings));
    return figure;
}

Figure rayFigure(const Ray& ray, const std::string& name, Ink ink,
                 const Surroundings& surroundings) {
    const double cellSize = surroundings.scene.settings.cellSize;
    const RayCourse course = courseOf(ray, surroundings.scene, surroundings.view);
    Figure figure;
    if (surroundings.shadedCells) {
        auto [cells, areOnlyEnds] =
            visibleCellsOf(course, *surroundings.shadedCells, cellSize, surroundings.view);
        if (areOnlyEnds)
            figure.add(
                mark::Line{{centreOf(cells.front(), cellSize), centreOf(cells.back(), cellSize)},
                           {Ink::Sky, Weight::Bold, Dash::Solid, 0.6}});
        else
            figure.add(mark::Cells{std::move(cells), cellSize, Ink::Sky, 0.3});
    }
    if (ray.endless) {
        // The arrow only aims the ray, so it is faint where it pokes on past the first hit.
        const Vec2 end = rounded(course.travelled.to);
        const bool stopsShort = length(end - ray.from) < length(ray.to - ray.from);
        figure.add(mark::Line{{ray.from, end}, {ink}});
        figure.add(mark::Arrow{
            ray.from, ray.to, {ink, Weight::Normal, Dash::Solid, stopsShort ? 0.4 : 1}});
    } else {
        figure.add(mark::Arrow{ray.from, ray.to, {ink}});
    }
    figure.add(mark::Dot{ray.from, ink, mark::Dot::Look::Hollow, 5});
    figure.add(Label{ray.to, name, ink, ray.to - ray.from, Label::Role::Name, 18});
    return figure;
}

} // namespace

Ink inkOf(Colour colour) {
    constexpr std::array inks{Ink::Blue,   Ink::Vermilion, Ink::Green, Ink::Purple,
                              Ink::Orange, Ink::Sky,       Ink::Black};
    return inks.at(static_cast<std::size_t>(colour));
}

std::shared_ptr<const Polygon> outlineOf(const ObjectPtr& polygon) {
    return {polygon, polygon->as<Polygon>()};
}

std::string briefName(const Object& object) {
    constexpr std::size_t mostCharacters = 20;
    return labelText(object.name, mostCharacters);
}

std::string labelText(const std::string& name, std::size_t mostCharacters) {
    std::string text;
    std::size_t characters = 0;
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        const bool continuesCharacter = (code & 0xC0U) == 0x80U;
        if (!continuesCharacter && ++characters > mostCharacters)
            return text + "…";
        text += code < ' ' ? ' ' : byte;
    }
    return text;
}

mark::Note noteMark(const Text& note, Ink ink) {
    return {note.at, note.text, ink, note.wrapWidth};
}

Label labelBeside(const Segment& arrow, std::string text, Ink ink) {
    return {lerp(arrow.from, arrow.to, 0.62), std::move(text), ink,
            quarterTurn(arrow.from - arrow.to)};
}

bool looksLikeMap(const Scene& scene) {
    constexpr std::size_t mostForDiagram = 1000;
    std::size_t vertices = 0;
    for (const ObjectPtr& object : scene.objects())
        if (const auto* polygon = object->as<Polygon>(); polygon && !object->hidden)
            vertices += vertexCount(*polygon);
    return vertices > mostForDiagram;
}

bool hasBalls(const Scene& scene) {
    return std::any_of(scene.objects().begin(), scene.objects().end(), [](const ObjectPtr& object) {
        return object->kind() == Kind::Ball && !object->hidden;
    });
}

Surroundings surroundingsOf(const Scene& scene, const Box& view,
                            std::optional<CellMethod> shadedCells) {
    return {scene, view, shadedCells, looksLikeMap(scene), std::nullopt, !hasBalls(scene)};
}

Figure objectFigure(const ObjectPtr& object, const Surroundings& surroundings) {
    const Ink ink = inkOf(object->colour);
    const std::string name = labelText(object->name);
    return std::visit(
        Overloaded{
            [&](const Vector& vector) { return vectorFigure(vector, name, ink); },
            [&](const Formula&) {
                const auto arrow = arrowOf(object->shape);
                return arrow ? vectorFigure(*arrow, name, ink) : Figure();
            },
            [](const Slider&) { return Figure(); },
            [&](const Point& point) {
                return Figure{{mark::Dot{point.at, ink}}, {Label{point.at, name, ink, {-1, 1}}}};
            },
            [&](const Polygon&) { return polygonFigure(object, name, ink, surroundings); },
            [&](const Ray& ray) { return rayFigure(ray, name, ink, surroundings); },
            [&](const Text& note) { return Figure{{noteMark(note, ink)}}; },
            [&](const Ball& ball) {
                return ballFigure(ball, name, ink, surroundings.roomForVelocities);
            },
            [&](const Goal& goal) { return goalFigure(goal, name, ink); },
            [&](const auto&) {
                return wallFigure(*object, surroundings.namesWalls ? name : "", ink);
            }},
        object->shape);
}

Figure selectionFigure(const ObjectPtr& object, bool isMap) {
    const Ink ink = inkOf(object->colour);
    const Stroke glow{ink, Weight::Glow, Dash::Solid, 0.18};
    Figure figure;
    if (const auto vector = arrowOf(object->shape)) {
        figure.add(mark::Line{{vector->tail, vector->tip()}, glow});
    } else if (const auto* ray = object->as<Ray>()) {
        figure.add(mark::Line{{ray->from, ray->to}, glow});
    } else if (isWall(object->kind())) {
        figure.add(mark::Line{pointsOfWall(object->shape), glow});
    } else if (object->kind() == Kind::Ball || object->kind() == Kind::Goal) {
        const Box box = boundsOf(object->shape);
        figure.add(mark::Disc{box.centre(), box.size().x / 2, ink, 0, glow});
    } else if (const auto* point = object->as<Point>()) {
        figure.add(mark::Dot{point->at, ink, mark::Dot::Look::Halo, 12});
    } else if (const auto* polygon = object->as<Polygon>()) {
        // Tracing a coastline twice would be slow, so a map is framed instead.
        if (isMap) {
            const auto [low, high] = boundsOf(*polygon);
            figure.add(mark::Line{{low, {high.x, low.y}, high, {low.x, high.y}, low},
                                  {ink, Weight::Thin, Dash::Dashed}});
            figure.add(mark::Vertices{outlineOf(object), ink});
        } else {
            figure.add(mark::Region{outlineOf(object), polygon->fillRule, ink, 0, glow});
        }
    }
    return figure;
}

Layer layerOf(Kind kind) {
    constexpr std::array<Layer, std::variant_size_v<Shape>> layers{
        Layer::Vectors, Layer::Points,   Layer::Polygons, Layer::Rays,
        Layer::Text,    Layer::Formulas, Layer::Formulas, Layer::Rays,
        Layer::Rays,    Layer::Points,   Layer::Polygons};
    return layers.at(static_cast<std::size_t>(kind));
}

} // namespace chalkline
