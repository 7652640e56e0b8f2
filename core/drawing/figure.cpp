#include "core/drawing/figure.h"

#include "core/numbers/overloaded.h"

namespace chalkline {

Box boundsOf(const Figure& figure) {
    Box box;
    const Overloaded include{
        [&](const mark::Arrow& arrow) { box.include(Box::around(arrow.from, arrow.to)); },
        [&](const mark::Pointer& pointer) { box.include(pointer.from); },
        [&](const mark::Line& line) {
            for (const Vec2 point : line.points)
                box.include(point);
        },
        [&](const mark::Guide& guide) { box.include(guide.through); },
        [&](const mark::Region& region) { box.include(boundsOf(*region.polygon)); },
        [&](const mark::Vertices& vertices) { box.include(boundsOf(*vertices.polygon)); },
        [&](const mark::Wedge& wedge) { box.include(wedge.centre); },
        [&](const mark::Spiral& spiral) { box.include(spiral.centre); },
        [&](const mark::Cells& cells) {
            for (const Cell cell : cells.cells)
                box.include(boundsOf(cell, cells.cellSize));
        },
        [](const mark::Shading&) {},
        [](const mark::Lattice&) {},
        [&](const mark::Disc& disc) {
            box.include(Box{disc.at, disc.at}.grown(disc.radius));
        },
        [&](const auto& placed) { box.include(placed.at); }};
    for (const Mark& mark : figure.marks)
        std::visit(include, mark);
    return box;
}

} // namespace chalkline
