#include "core/topics/rays/ray_findings.h"

#include "core/analysis/report.h"
#include "core/numbers/sentence.h"
#include "core/teaching/ray_text.h"
#include "core/teaching/steps/algorithms.h"
#include "core/teaching/whole_figure.h"
#include "core/topics/result_json.h"

namespace chalkline {
namespace {

std::string cellCountText(std::size_t count) {
    return trCounted("{0} cell", "{0} cells", count);
}

} // namespace

RayFindings::Visible::Visible(const Object& ray, const RayCourse& course, const Object* target,
                              double cellSize)
    : excerpt(excerptOf(course, cellSize, target ? target->as<Polygon>() : nullptr)),
      differing(differingCells(excerpt.cells)),
      hits(target ? hitsOfObject(ray, excerpt.cells, *target, cellSize) : RayHits{}),
      grids(excerpt.cells, differing, hits, {ray.as<Ray>()->from, rounded(course.travelled.to)},
            cellSize) {}

Box RayFindings::view() const {
    return inquiry().view ? *inquiry().view : defaultView(inquiry().scene);
}

const std::shared_ptr<const RayFindings::Visible>& RayFindings::sharedVisible() const {
    if (!m_visible)
        m_visible =
            std::make_shared<Visible>(object(0), courseOfObject(object(0), inquiry().scene, view()),
                                      has(1) ? &object(1) : nullptr, cellSize());
    return m_visible;
}

const std::shared_ptr<const RayCells>& RayFindings::allCells() const {
    if (!m_cells)
        m_cells = std::make_shared<RayCells>(
            cellsOf(courseOfObject(object(0), inquiry().scene, view()), cellSize()));
    return m_cells;
}

RayHits RayFindings::allHits() const {
    return target() ? hitsOfObject(object(0), *allCells(), object(1), cellSize()) : RayHits{};
}

std::string RayFindings::heading() const {
    return sentence(tr("Cells of {0}"), briefName(object(0)));
}

std::vector<ResultCard> RayFindings::cards() const {
    std::vector<ResultCard> all;
    for (const CellMethod method : allCellMethods) {
        const auto draw = [method, shown = sharedVisible()] {
            return Thumbnail{shown->grids.figure(method), shown->grids.frame()};
        };
        all.push_back(
            {.title = std::string(titleOf(method)),
             .thumbnail = draw,
             .verdict = cellCountText(visible().excerpt.counts[method]),
             .reason =
                 target() ? cellHitText(visible().hits.cell[method], cellSize(), notation()) : ""});
    }
    return all;
}

Summary RayFindings::summary() const {
    return {target() ? trueHitText(visible().hits.exact, briefName(object(0)), briefName(object(1)),
                                   notation())
                     : tr("Draw a polygon (G) in its way to see what it hits."),
            compareCells(visible().excerpt, visible().differing)};
}

std::vector<Headline> RayFindings::headlines() const {
    std::vector<Headline> lines;
    for (const ResultCard& card : cards())
        lines.push_back({card.title, target() ? card.reason : card.verdict});
    const std::optional<RayHit>& hit = visible().hits.exact;
    if (target())
        lines.push_back(
            {tr("True hit"), hit ? showDecimal(hit->at, notation()).alone() : tr("none")});
    else
        lines.push_back({tr("DDA differs in"), cellCountText(visible().excerpt.differences)});
    return lines;
}

Figure RayFindings::marks() const {
    if (!target() || object(0).hidden || object(1).hidden)
        return {};
    const auto hit = trueHitOf(object(0), object(1));
    return hit && !hit->t.isZero() ? trueHitFigure(*hit) : Figure{};
}

Readings RayFindings::readings() const {
    const RayCells& cells = *allCells();
    const RayHits hits = allHits();
    const auto pitfall = entry::ddaTruncating().trace({{objects()[0]}, inquiry().scene, view()});
    const auto& truncated = std::get<std::vector<Cell>>(pitfall->outcome().answer);
    const auto countOf = [](const std::vector<Cell>& some) {
        return static_cast<double>(some.size());
    };
    return {{"cells", countOf(cells[CellMethod::Bresenham])},
            {"touchedCells", countOf(cells[CellMethod::Traversal])},
            {"ddaDiffers",
             countOf(cellsMissingFrom(cells[CellMethod::Dda], cells[CellMethod::Bresenham]))},
            {"truncationErrors", countOf(cellsMissingFrom(truncated, cells[CellMethod::Dda]))},
            {"cellHit", hits.cell[CellMethod::Bresenham].has_value()},
            {"trueHit", hits.exact.has_value()},
            {"hitAt", hits.exact ? hits.exact->t.toDouble() : -1}};
}

Passage RayFindings::passage() const {
    const std::string& name = object(0).name;
    if (target()) {
        const RayHits hits = allHits();
        Passage text{sentence(tr("Where does {0} hit {1}?"), name, object(1).name),
                     {},
                     {trueHitText(hits.exact, name, object(1).name, notation())}};
        for (const CellMethod method : allCellMethods)
            text.rows.emplace_back(titleOf(method),
                                   cellHitText(hits.cell[method], cellSize(), notation()));
        return text;
    }
    const RayCells& cells = *allCells();
    Passage text{
        sentence(tr("Cells of {0}"), name), {}, {compareCells(cells, differingCells(cells))}};
    for (const CellMethod method : allCellMethods) {
        std::string list = cellCountText(cells[method].size()) + ":";
        for (const Cell cell : cells[method])
            list += " " + cellText(cell);
        text.rows.emplace_back(titleOf(method), std::move(list));
    }
    return text;
}

json::Value RayFindings::fields() const {
    if (target()) {
        const RayHits hits = allHits();
        return json::Object()
            .add("ray", json::string(object(0).name))
            .add("polygon", json::string(object(1).name))
            .add("bresenham", toJson(hits.cell[CellMethod::Bresenham]))
            .add("dda", toJson(hits.cell[CellMethod::Dda]))
            .add("traversal", toJson(hits.cell[CellMethod::Traversal]))
            .add("exact", toJson(hits.exact));
    }
    const RayCells& cells = *allCells();
    return json::Object()
        .add("name", json::string(object(0).name))
        .add("bresenham", toJson(cells[CellMethod::Bresenham]))
        .add("dda", toJson(cells[CellMethod::Dda]))
        .add("traversal", toJson(cells[CellMethod::Traversal]));
}

std::vector<SheetRow> RayFindings::sheetRows() const {
    std::vector<SheetRow> rows;
    if (!target()) {
        for (const CellMethod method : allCellMethods) {
            const std::string quantity =
                sentence(trAs("a method's cell", "{0} cell"), titleOf(method));
            for (double number = 0; const Cell cell : (*allCells())[method])
                rows.push_back({quantity, ++number, centreOf(cell, 1)});
        }
        return rows;
    }
    const RayHits hits = allHits();
    for (const CellMethod method : allCellMethods) {
        const auto& cell = hits.cell[method];
        rows.push_back({sentence(tr("{0} hit"), titleOf(method)),
                        {},
                        cell ? std::optional(centreOf(*cell, 1)) : std::nullopt,
                        cell ? "" : tr("no hit")});
    }
    if (hits.exact)
        rows.push_back({tr("true hit"), hits.exact->t.toDouble(), rounded(hits.exact->at)});
    else
        rows.push_back({tr("true hit"), {}, {}, tr("no hit")});
    return rows;
}

} // namespace chalkline
