#include "core/drawing/picture.h"

#include "core/numbers/overloaded.h"

#include <iterator>

namespace chalkline {

namespace {

Box boundsOfPoints(const std::vector<std::vector<Vec2>>& lists) {
    Box box;
    for (const auto& points : lists)
        for (const Vec2 point : points)
            box.include(point);
    return box;
}

} // namespace

void Picture::append(Picture other) {
    std::move(other.elements.begin(), other.elements.end(), std::back_inserter(elements));
}

Box inkBounds(const Picture& picture) {
    const Overloaded bounds{
        [](const page::Lines& lines) {
            return boundsOfPoints(lines.runs).grown(lines.pen.width / 2);
        },
        [](const page::Area& area) { return boundsOfPoints(area.rings); },
        [](const page::Circle& circle) {
            const double rim = circle.pen ? circle.pen->width / 2 : 0;
            return Box{circle.centre, circle.centre}.grown(circle.radius + rim);
        },
        [](const page::Words& words) { return words.box.grown(words.haloWidth()); },
        [&](const page::Mask&) {
            return Box{{}, picture.size};
        }};
    Box box;
    for (const Element& element : picture.elements)
        box.include(std::visit(bounds, element));
    return box;
}

} // namespace chalkline
