#include "core/drawing/gauge_layout.h"

namespace chalkline {

void addGauge(Picture& picture, const mark::Gauge& gauge, const Sheet& sheet) {
    const Theme& theme = sheet.theme;
    const Vec2 anchor = sheet.camera.toPage(gauge.at);
    if (!sheet.camera.page().contains(anchor))
        return;
    const Font font{13 * theme.textScale, true};
    const double line = lineHeight(font);
    const Vec2 half = Vec2{76, 30} * theme.textScale;

    // Beside the anchor if there is room on the page, else on its other side.
    const Vec2 side = unitOr(sheet.camera.flipped(gauge.side), {0, 1});
    const double distance = gauge.clearance * sheet.camera.scale + 8 + std::abs(side.x) * half.x +
                            std::abs(side.y) * half.y;
    const Box room{half + Vec2{4, 4}, sheet.camera.size - half - Vec2{4, 4}};
    const auto keptIn = [&](Vec2 p) {
        return Vec2{std::max(room.min.x, std::min(p.x, room.max.x)),
                    std::max(room.min.y, std::min(p.y, room.max.y))};
    };
    Vec2 centre = keptIn(anchor + side * distance);
    if (dot(centre - anchor, side) < distance - 8)
        centre = keptIn(anchor - side * distance);

    Ring plate = cornersOf({centre - half, centre + half});
    picture.add(page::Area{{plate}, theme.mark(Ink::Paper).faded(0.8)});
    plate.push_back(plate.front());
    picture.add(page::Lines{{plate}, sheet.pen({Ink::Axis, Weight::Hairline})});

    const double left = centre.x - half.x + 10;
    const double right = centre.x + half.x - 10;
    const auto xOf = [&](double value) {
        return left + (right - left) * std::clamp((value - gauge.range.low) /
                                                      (gauge.range.high - gauge.range.low),
                                                  0.0, 1.0);
    };
    const auto addBar = [&](double from, double to, double thickness, Ink ink) {
        picture.add(page::Area{{cornersOf(Box::around({from, centre.y - thickness / 2},
                                                      {to, centre.y + thickness / 2}))},
                               theme.mark(ink)});
    };
    addBar(left, right, 10, Ink::Grid);
    addBar(xOf(0), xOf(gauge.value), 10, Ink::Highlight);
    addBar(xOf(0) - 0.5, xOf(0) + 0.5, 14, Ink::Muted);
    addBar(xOf(gauge.threshold) - 1, xOf(gauge.threshold) + 1, 18, Ink::Black);

    const auto addText = [&](const std::string& text, double x, double top, Ink ink) {
        const double width = sheet.metrics.width(text, font);
        const Vec2 corner{std::max(left - 6, std::min(x - width / 2, right + 6 - width)), top};
        picture.add(page::Words{{corner, corner + Vec2{width, line}},
                                text,
                                font,
                                theme.text(ink),
                                theme.mark(Ink::Paper)});
    };
    addText(gauge.valueText, xOf(gauge.value), centre.y - 10 - line, Ink::Highlight);
    addText(gauge.thresholdText, xOf(gauge.threshold), centre.y + 10, Ink::Black);
}

} // namespace chalkline
