#include "core/topics/filling/filling_topic.h"

#include "core/analysis/exact_subjects.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/teaching/object_figure.h"
#include "core/topics/filling/fill_trace.h"
#include "core/topics/rivals.h"

namespace chalkline {

namespace {

/// How many cells its bounds could hold.
double cellsRound(const Object& polygon, double cellSize) {
    const Vec2 size = boundsOf(polygon.shape).size() / cellSize;
    return std::floor(size.x + 1) * std::floor(size.y + 1);
}

std::optional<std::string> refusalToFill(const Subject& subject) {
    return pastCellLimit(*subject.objects[0], subject.scene.settings.cellSize);
}

std::optional<std::string> refusalToTestCells(const Subject& subject) {
    const Object& polygon = *subject.objects[0];
    const double tests = cellsRound(polygon, subject.scene.settings.cellSize) *
                         static_cast<double>(pointCountOf(polygon.shape));
    if (tests <= limits::edgeFunctions || convexityOfObject(polygon) != Convexity::Convex)
        return refusalToFill(subject);
    return sentence(
        tr("the cells round {0} times its edges are over the limit of {1}; choose larger cells"),
        briefName(polygon), groupedText(limits::edgeFunctions));
}

} // namespace

CellPolygon inCells(const Object& object, double cellSize) {
    const Polygon& polygon = *object.as<Polygon>();
    const ExactPlaces places = placesOf(object);
    const Real size = Rational::fromDecimal(cellSize);
    CellPolygon measured{{}, polygon.fillRule};
    for (const Ring& ring : polygon.rings) {
        std::vector<Site>& sites = measured.rings.emplace_back();
        for (const Vec2 corner : ring)
            sites.emplace_back(places.of(corner) / size);
    }
    return measured;
}

std::optional<std::string> pastCellLimit(const Object& polygon, double cellSize) {
    const Box bounds = boundsOf(polygon.shape);
    if (!Box{{}, {}}.grown(cellSize * limits::cellIndex).contains(bounds))
        return sentence(tr("{0} lies too many cells from the origin; choose larger cells"),
                        briefName(polygon));
    if (cellsRound(polygon, cellSize) <= limits::filledCells)
        return std::nullopt;
    return sentence(tr("the box round {0} is over the limit of {1} cells; choose larger cells"),
                    briefName(polygon), groupedText(limits::filledCells));
}

Topic fillingTopic() {
    using entry::limited;
    using entry::listed;
    static const Question question = newQuestion();
    return topicOf({.id = "filling",
                    .title = trLater("Filling"),
                    .advice = trLater("Draw a polygon (G) to fill with cells."),
                    .form = {.question = question,
                             .pattern = trLater("Which cells does {0} fill?"),
                             .kinds = {Kind::Polygon},
                             .readsWholeScene = true},
                    .algorithms = {limited(listed<listings::scanline, scanlineTrace>(
                                               "scanline", tr("Scanline"), question),
                                           refusalToFill),
                                   limited(listed<listings::edgeFunctions, edgeFunctionTrace>(
                                               "edge-functions", tr("Edge functions"), question),
                                           refusalToTestCells),
                                   limited(listed<listings::fillInclusive, inclusiveTrace>(
                                               "fill-inclusive", tr("Pitfall: whole outline"),
                                               question, entry::Worth::Pitfall),
                                           refusalToFill)},
                    .drawn = "scanline",
                    .readings = {{"filledCells", 0}, {"extraCells", 0}, {"cellsTwice", 0}}});
}

} // namespace chalkline
