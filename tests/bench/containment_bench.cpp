// Random points in a polygon: Locator against GEOS's prepared geometry, CGAL and QPolygonF. Each
// peer answers as many of the same points as it can in a fifth of a second, and each is compared.

#include "core/algorithms/locator.h"
#include "tests/bench/measure.h"
#include "tests/bench/shapes.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_2_algorithms.h>
#include <QPolygonF>
#include <geos_c.h>

#include <cstdio>

namespace chalkline::bench {
namespace {

using CgalPoint = CGAL::Exact_predicates_inexact_constructions_kernel::Point_2;
using Geometry = std::unique_ptr<GEOSGeometry, void (*)(GEOSGeometry*)>;

struct Probes {
    std::vector<Vec2> points;
    std::vector<Geometry> forGeos; ///< Made beforehand, so that GEOS is not timed allocating them.
};

struct Answers {
    std::vector<char> isInside;
    double nanoseconds = 0; ///< For each point.
};

template <class Test>
Answers ask(const Probes& probes, Test&& isInside) {
    constexpr double budgetMilliseconds = 200;
    std::vector<char> answers(probes.points.size());
    std::size_t done = 0;
    double spent = 0;
    while (done < answers.size() && spent < budgetMilliseconds)
        spent += millisecondsOf([&] {
            for (const std::size_t end = std::min(2 * done + 16, answers.size()); done < end;
                 ++done)
                answers[done] = isInside(done);
        });
    answers.resize(done);
    return {std::move(answers), spent * 1e6 / static_cast<double>(done)};
}

std::pair<Answers, double> askGeos(const Ring& ring, const Probes& probes) {
    const auto size = static_cast<unsigned>(ring.size());
    GEOSCoordSequence* outline = GEOSCoordSeq_create(size + 1, 2);
    for (unsigned i = 0; i <= size; ++i)
        GEOSCoordSeq_setXY(outline, i, ring[i % size].x, ring[i % size].y);
    const Geometry polygon(GEOSGeom_createPolygon(GEOSGeom_createLinearRing(outline), nullptr, 0),
                           GEOSGeom_destroy);
    const GEOSPreparedGeometry* prepared = GEOSPrepare(polygon.get());
    const auto test = [&](std::size_t i) {
        return GEOSPreparedIntersects(prepared, probes.forGeos[i].get()) == 1;
    };
    // It builds its index during its first few answers.
    const double building = millisecondsOf([&] {
        for (std::size_t i = 0; i < 8; ++i)
            test(i);
    });
    Answers answers = ask(probes, test);
    GEOSPreparedGeom_destroy(prepared);
    return {std::move(answers), building};
}

/// Prints a row, and returns how many answers differed.
std::size_t compare(const char* name, Polygon polygon, bool isSimple, const Probes& probes) {
    const Ring& ring = polygon.rings[0];
    const auto& points = probes.points;
    std::size_t compared = 0;
    std::size_t wrong = 0;
    const auto check = [&](const Answers& ours, const Answers& theirs) {
        for (std::size_t i = 0; i < std::min(ours.isInside.size(), theirs.isInside.size());
             ++i, ++compared)
            wrong += ours.isInside[i] != theirs.isInside[i] ? 1 : 0;
    };
    QPolygonF forQt;
    std::vector<CgalPoint> forCgal;
    for (const auto [x, y] : ring) {
        forQt.append({x, y});
        forCgal.emplace_back(x, y);
    }
    const auto [geos, geosBuilding] = askGeos(ring, probes);
    const Answers cgal = ask(probes, [&](std::size_t i) {
        return CGAL::bounded_side_2(forCgal.begin(), forCgal.end(),
                                    CgalPoint(points[i].x, points[i].y)) != CGAL::ON_UNBOUNDED_SIDE;
    });

    double slower = 0;
    double building = 0;
    Answers qt;
    for (const FillRule rule : {FillRule::EvenOdd, FillRule::NonZero}) {
        polygon.fillRule = rule;
        std::optional<Locator> locator;
        building = millisecondsOf([&] { locator.emplace(polygon); });
        const Answers ours = ask(
            probes, [&](std::size_t i) { return locator->locate(points[i]) != Location::Outside; });
        slower = std::max(slower, ours.nanoseconds);
        qt = ask(probes, [&](std::size_t i) {
            return forQt.containsPoint({points[i].x, points[i].y}, rule == FillRule::EvenOdd
                                                                       ? Qt::OddEvenFill
                                                                       : Qt::WindingFill);
        });
        check(ours, qt);
        if (isSimple || rule == FillRule::EvenOdd) { // These two know only the one rule.
            check(ours, geos);
            check(ours, cgal);
        }
    }
    std::printf("| %s, %zu | %.0f ns | %.0f× | %.0f× | %.0f× | %.1f, %.1f ms | %zu of %zu |\n",
                name, ring.size(), slower, geos.nanoseconds / slower, cgal.nanoseconds / slower,
                qt.nanoseconds / slower, building, geosBuilding, wrong, compared);
    return wrong;
}

std::size_t run() {
    initGEOS(nullptr, nullptr);
    Probes probes;
    Dice dice;
    for (int i = 0; i < 300'000; ++i) {
        const Vec2 p = probes.points.emplace_back(dice.point(100));
        probes.forGeos.emplace_back(GEOSGeom_createPointFromXY(p.x, p.y), GEOSGeom_destroy);
    }
    std::printf("| Outline, vertices | A point | Against GEOS | CGAL | `QPolygonF` | Building: "
                "ours, GEOS | Differing answers |\n|---|---|---|---|---|---|---|\n");
    std::size_t wrong = 0;
    for (const std::size_t vertices : {1'000, 10'000, 100'000}) {
        wrong += compare("Smooth", smooth(vertices), true, probes);
        wrong += compare("Looped", looped(vertices), false, probes);
        wrong += compare("Spiky", spiky(vertices), true, probes);
    }
    return wrong;
}

} // namespace
} // namespace chalkline::bench

int main() {
    return chalkline::bench::run() == 0 ? 0 : 1;
}
