#include "core/drawing/framing.h"

namespace chalkline {

namespace {

/// How far text can reach from the point that it is tied to, in pixels.
double reachOfText(const Figure& figure, const Sheet& sheet) {
    constexpr double leastReach = 120;
    constexpr double greatestReach = 4000;
    const Font largest{noteFont(sheet.theme).size, true};
    double reach = 0;
    for (const Label& label : figure.labels)
        reach = std::max(reach, sheet.metrics.width(label.text, largest));
    for (const Mark& mark : figure.marks)
        if (const auto* note = std::get_if<mark::Note>(&mark)) {
            const Vec2 size = noteBounds(*note, sheet).size();
            reach = std::max({reach, size.x, size.y});
        }
    return std::min(leastReach + reach, greatestReach);
}

/// The scene box that the figure inks at the sheet's zoom, found by drawing it on a roomy page.
Box inkedBox(const Figure& figure, Sheet sheet) {
    Box anchors = boundsOf(figure);
    if (anchors.isEmpty())
        anchors = Box::around({-5, -5}, {5, 5});
    const double reach = reachOfText(figure, sheet);
    sheet.camera.centre = anchors.centre();
    sheet.camera.size = anchors.size() * sheet.camera.scale + Vec2{reach, reach} * 2;
    sheet.medium = Medium::Vectors;

    // Some marks take whatever room they are given, so they have no say.
    Figure bounded = figure;
    std::erase_if(bounded.marks, [](const Mark& mark) {
        return std::holds_alternative<mark::Guide>(mark) ||
               std::holds_alternative<mark::HalfPlane>(mark) ||
               std::holds_alternative<mark::Shading>(mark);
    });
    const Box ink = inkBounds(layout(bounded, sheet, Backdrop::Blank));
    if (!ink.isEmpty())
        anchors.include(sheet.camera.toScene(ink));
    return anchors;
}

} // namespace

Camera cameraFitting(const Figure& figure, Sheet sheet, double margin, double greatestScale) {
    // Text keeps its size while the rest shrinks, so each round leaves less of it over the edge.
    constexpr int rounds = 3;
    sheet.camera.fit(boundsOf(figure), margin, greatestScale);
    const double leastScale = sheet.camera.scale / 3;
    for (int round = 0; round < rounds; ++round)
        sheet.camera.fit(inkedBox(figure, sheet), margin, sheet.camera.scale);
    if (sheet.camera.scale >= leastScale || boundsOf(figure).isEmpty())
        return sheet.camera;

    // Text that is too large for the page runs off it, and does not make a speck of the rest.
    sheet.camera.scale = leastScale;
    const Box anchors = boundsOf(figure);
    const Vec2 reach = (sheet.camera.size / 2 - Vec2{margin, margin}) / leastScale;
    const Vec2 wanted = inkedBox(figure, sheet).centre();
    sheet.camera.centre = {
        std::max(std::min(wanted.x, anchors.min.x + reach.x), anchors.max.x - reach.x),
        std::max(std::min(wanted.y, anchors.min.y + reach.y), anchors.max.y - reach.y)};
    return sheet.camera;
}

Camera cameraEnclosing(const Figure& figure, Sheet sheet, double margin) {
    const Box box = inkedBox(figure, sheet);
    const Vec2 size = box.size() * sheet.camera.scale + Vec2{margin, margin} * 2;
    sheet.camera.centre = box.centre();
    sheet.camera.size = {std::ceil(size.x), std::ceil(size.y)};
    return sheet.camera;
}

} // namespace chalkline
