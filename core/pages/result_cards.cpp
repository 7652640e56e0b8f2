#include "core/pages/result_cards.h"

#include "core/analysis/report.h"
#include "core/drawing/compose.h"
#include "core/numbers/sentence.h"
#include "core/teaching/containment_figures.h"
#include "core/teaching/containment_text.h"
#include "core/teaching/intersection_text.h"
#include "core/teaching/ray_grids.h"
#include "core/teaching/ray_text.h"
#include "core/teaching/vector_text.h"

namespace chalkline {
namespace {

struct ResultCard {
    std::string title;
    std::vector<std::pair<std::string, std::string>> lines; ///< A label, and a value or nothing.
    Figure figure;
    Box frame;
};

struct CardRow {
    std::string heading;
    std::vector<ResultCard> cards;
};

ResultCard cardOfRows(std::string title, const std::vector<Row>& rows) {
    ResultCard card{std::move(title)};
    for (const Row& row : rows)
        card.lines.emplace_back(row.briefLabel.empty() ? row.label : row.briefLabel,
                                plainText(row.value));
    return card;
}

CardRow vectorCards(const Focus& focus, const Notation& notation) {
    const Operand u(*focus.firstVector);
    CardRow row{"Vectors", {cardOfRows(u.name, vectorRows(u, notation))}};
    if (focus.secondVector) {
        const Operand v(*focus.secondVector);
        row.cards.push_back(cardOfRows(v.name, vectorRows(v, notation)));
        row.cards.push_back(
            cardOfRows(sentence("{0} and {1}", u.name, v.name), pairRows(u, v, notation)));
    }
    return row;
}

CardRow containmentCards(const Focus& focus, const Notation& notation) {
    const Polygon& polygon = *focus.polygon->as<Polygon>();
    const Vec2 point = focus.point->as<Point>()->at;
    const Containment result = analyseContainment(polygon, point);
    CardRow row{sentence(
        "Is {0} in {1}? {2}", briefName(*focus.point), briefName(*focus.polygon),
        compareVerdicts(result, briefName(*focus.point), briefName(*focus.polygon)).headline)};
    for (const ContainmentMethod method : allContainmentMethods) {
        const Verdict verdict = verdictOf(method, result, notation);
        row.cards.push_back({std::string(titleOf(method)),
                             {{std::string(locationWord(verdict.location)), verdict.reason}},
                             containmentCardFigure(method, focus.point, focus.polygon),
                             containmentFrame(polygon, point)});
    }
    return row;
}

CardRow rayCards(const Scene& scene, const Focus& focus) {
    const Ray& ray = *focus.ray->as<Ray>();
    const double cellSize = scene.settings.cellSize;
    const RayCourse course = courseOf(ray, scene, defaultView(scene));
    const RayExcerpt excerpt =
        excerptOf(course, cellSize, focus.rayTarget ? focus.rayTarget->as<Polygon>() : nullptr);
    const RayCells& cells = excerpt.cells;
    const RayCells differing = differingCells(cells);
    const RayHits hits = focus.rayTarget
                             ? analyseHits(ray, cells, *focus.rayTarget->as<Polygon>(), cellSize)
                             : RayHits{};
    const RayGrids grids(cells, differing, hits, {ray.from, rounded(course.travelled.to)},
                         cellSize);
    CardRow row{sentence("Cells of {0}", briefName(*focus.ray))};
    for (const CellMethod method : allCellMethods)
        row.cards.push_back({std::string(titleOf(method)),
                             {{counted(excerpt.counts[method], "cell", "cells"),
                               focus.rayTarget ? cellHitText(hits.cell[method], cellSize) : ""}},
                             grids.figure(method),
                             grids.frame()});
    return row;
}

CardRow intersectionCards(const Object& a, const Object& b) {
    CardRow row{describeIntersection(a, b)};
    for (const auto method : {IntersectionMethod::SlopeIntercept, IntersectionMethod::Parametric}) {
        ResultCard& card = row.cards.emplace_back(ResultCard{std::string(titleOf(method))});
        for (const std::string& line : intersectionCard(method, a, b).lines)
            card.lines.emplace_back(line, "");
    }
    return row;
}

constexpr double cardPadding = 9;
constexpr double cardLine = 20;
constexpr double cardFigureHeight = 110;

double heightOf(const ResultCard& card) {
    return 2 * cardPadding + cardLine * static_cast<double>(1 + card.lines.size()) +
           (card.frame.isEmpty() ? 0 : cardFigureHeight);
}

void addCard(Picture& page, const ResultCard& card, const Box& box, const Sheet& sheet) {
    const Theme& theme = sheet.theme;
    addFrame(page, box, {theme.mark(Ink::Axis), 1});
    Box line{box.grown(-cardPadding).min,
             {box.max.x - cardPadding, box.min.y + cardPadding + cardLine}};
    const auto moveDown = [&](double height) {
        line = {line.min + Vec2{0, height}, line.max + Vec2{0, height}};
    };
    addText(page, card.title, line, {{14, true}, theme.text(Ink::Black)}, sheet.metrics);
    moveDown(cardLine);
    if (!card.frame.isEmpty()) {
        Camera camera{.size = {line.size().x, cardFigureHeight}, .yAxis = sheet.camera.yAxis};
        camera.fit(card.frame, 6);
        const Theme fine = thumbnailOf(theme);
        place(page,
              cropped(layoutMarks(card.figure.marks, {camera, fine, sheet.metrics, sheet.medium})),
              line.min);
        moveDown(cardFigureHeight);
    }
    for (const auto& [label, value] : card.lines) {
        const Font font{13};
        const double split =
            value.empty() ? line.max.x : line.min.x + sheet.metrics.width(label, font) + 6;
        addText(page, label, {line.min, {split, line.max.y}}, {font, theme.text(Ink::Black)},
                sheet.metrics);
        addText(page, value, {{split, line.min.y}, line.max},
                {font, theme.text(Ink::Black), Lettering::Alignment::Right}, sheet.metrics);
        moveDown(cardLine);
    }
}

} // namespace

Picture layoutResultCards(const Scene& scene, const Focus& focus, const Notation& notation,
                          double width, const Sheet& sheet) {
    constexpr double gap = 10;
    std::vector<CardRow> rows;
    if (focus.firstVector)
        rows.push_back(vectorCards(focus, notation));
    if (focus.point && focus.polygon)
        rows.push_back(containmentCards(focus, notation));
    if (focus.ray)
        rows.push_back(rayCards(scene, focus));
    if (focus.comparesSegments)
        rows.push_back(intersectionCards(*focus.firstSegment, *focus.secondSegment));

    Picture page{{width, 0}};
    double& top = page.size.y;
    for (const CardRow& row : rows) {
        top += gap;
        top += addText(page, row.heading, {{gap, top}, {width - gap, top + 40}},
                       {{15, true}, sheet.theme.text(Ink::Black)}, sheet.metrics) +
               4;
        const double pitch = (width - gap) / static_cast<double>(row.cards.size());
        const double height = heightOf(row.cards.front());
        for (double left = gap; const ResultCard& card : row.cards) {
            addCard(page, card, {{left, top}, {left + pitch - gap, top + height}}, sheet);
            left += pitch;
        }
        top += height;
    }
    top = rows.empty() ? 0 : std::ceil(top + gap);
    return page;
}

} // namespace chalkline
