#include "core/analysis/cell_run.h"
#include "core/teaching/ray_text.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

/// The shortcuts for long rays, against the lists that the plain algorithms give.
class CellRunTest : public QObject {
    Q_OBJECT

    /// Points on quarters make many ties, corners and runs along borders and edges.
    static Scene randomScene(oracle::Dice& dice, double cellSize) {
        const auto point = [&] {
            return Vec2{static_cast<double>(dice.whole(-8, 8)),
                        static_cast<double>(dice.whole(-8, 8))} *
                   1.25;
        };
        Scene scene = test::sceneOf({Ray{point(), point(), dice.whole(0, 1) == 1},
                                     Polygon{{{point(), point(), point(), point()}}}});
        scene.settings.cellSize = cellSize;
        return scene;
    }

private slots:
    void anyStretchIsThatOfTheWholeList() {
        oracle::Dice dice(11);
        int hits = 0;
        for (int round = 0; round < 900; ++round) {
            const double size = std::array{0.5, 0.1, 0.3}.at(static_cast<std::size_t>(round % 3));
            const Scene scene = randomScene(dice, size);
            const Ray& ray = *scene.objects()[0]->as<Ray>();
            const Polygon& polygon = *scene.objects()[1]->as<Polygon>();
            const RayCourse course = courseOf(ray, scene, {{-12, -12}, {12, 12}});
            if (CellRun::stepsIn(course, size) < 4)
                continue;
            const RayCells whole = cellsOf(course, size);
            for (const CellMethod method : allCellMethods) {
                const CellRun run(course, method, size);
                const std::int64_t first = dice.whole(-2, run.lastStep() + 2);
                const std::int64_t last = first + dice.whole(0, 30);
                std::vector<Cell> part = whole[method];
                std::erase_if(part, [&](Cell cell) {
                    return run.stepOf(cell) < first || run.stepOf(cell) > last;
                });
                QCOMPARE(run.size(), whole[method].size());
                QVERIFY(run.between(first, last) == part);
                QVERIFY(run.firstHit(polygon) ==
                        analyseHits(ray, whole, polygon, size).cell[method]);
                hits += run.firstHit(polygon) ? 1 : 0;
            }
        }
        QVERIFY(hits > 500);
    }

    void anExcerptTellsWhatTheWholeRayDoes() {
        constexpr double size = 0.005;
        oracle::Dice dice(12);
        int differing = 0;
        for (int round = 0; round < 40; ++round) {
            const Scene scene = randomScene(dice, size);
            const Ray& ray = *scene.objects()[0]->as<Ray>();
            const Polygon& polygon = *scene.objects()[1]->as<Polygon>();
            const RayCourse course = courseOf(ray, scene, {{-12, -12}, {12, 12}});
            const RayCells whole = cellsOf(course, size);
            const RayExcerpt excerpt = excerptOf(course, size, &polygon);
            QVERIFY(analyseHits(ray, excerpt.cells, polygon, size).cell.values ==
                    analyseHits(ray, whole, polygon, size).cell.values);
            const std::string told = compareCells(excerpt, differingCells(excerpt.cells));
            QVERIFY2(compareCells(whole, differingCells(whole))
                             .starts_with(told.substr(0, told.size() - 1)) ||
                         excerpt.counts[CellMethod::Traversal] <= excerpt.counts[CellMethod::Dda],
                     told.c_str());
            differing += excerpt.differences > 0 && !excerpt.isWhole ? 1 : 0;
        }
        QVERIFY(differing > 0);
    }

    void onlyWhatIsInViewIsListed() {
        const RayCourse course = courseOf(Ray{{0, 0}, {999, 333.3}}, {}, {});
        const Box view{{500, 166.8}, {500.05, 166.85}};
        const std::vector<Cell> seen =
            visibleCellsOf(course, CellMethod::Bresenham, 0.001, view).cells;
        QVERIFY(seen.size() < 70);
        for (const Cell cell : cellsOf(course, CellMethod::Bresenham, 0.001))
            QVERIFY(!boundsOf(cell, 0.001).meets(view) ||
                    std::count(seen.begin(), seen.end(), cell) == 1);
        QVERIFY(visibleCellsOf(course, CellMethod::Traversal, 0.001, view.grown(999)).areOnlyEnds);
    }
};

CHALKLINE_TEST(CellRunTest)

} // namespace chalkline

#include "cell_run_test.moc"
