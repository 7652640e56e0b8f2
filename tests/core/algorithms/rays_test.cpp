#include "core/algorithms/bresenham.h"
#include "core/algorithms/dda.h"
#include "core/algorithms/traversal.h"
#include "core/analysis/ray_analysis.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

class RaysTest : public QObject {
    Q_OBJECT

    static RayHits hitsOf(const Ray& ray, const Polygon& polygon) {
        const Scene scene = test::sceneOf({polygon});
        return analyseHits(ray, cellsOf(courseOf(ray, scene, {}), 1), polygon, 1);
    }

private slots:
    void bresenhamAndDdaTakeTheNearestCells() {
        oracle::Dice dice(10);
        for (int i = 0; i < 3000; ++i) {
            const Cell a{dice.whole(-9, 9), dice.whole(-9, 9)};
            const Cell b{dice.whole(-9, 9), dice.whole(-9, 9)};
            const std::int64_t steps =
                std::max(std::abs(b.column - a.column), std::abs(b.row - a.row));
            const std::vector<Cell> cells = bresenham(a, b);
            const std::vector<Cell> samples = dda(a, b);
            QCOMPARE(std::ssize(cells), steps + 1);
            QCOMPARE(std::ssize(samples), steps + 1);
            for (std::size_t k = 0; k < cells.size(); ++k) {
                const Rational t(static_cast<std::int64_t>(k), std::max<std::int64_t>(steps, 1));
                const ExactVec2 line = ExactSegment{{a.column, a.row}, {b.column, b.row}}.at(t);
                QVERIFY((line.x - cells[k].column).abs() <= Rational(1, 2));
                QVERIFY((line.y - cells[k].row).abs() <= Rational(1, 2));
                QVERIFY(line.x.roundHalfUp() == samples[k].column &&
                        line.y.roundHalfUp() == samples[k].row);
            }
            const std::vector<Cell> back = bresenham(b, a);
            QVERIFY(std::equal(cells.begin(), cells.end(), back.rbegin()));
        }
    }

    void aTieStaysWithTheLowerEnd() {
        QVERIFY((bresenham({0, 0}, {2, 1})[1] == Cell{1, 0}));
        QVERIFY((bresenham({0, 0}, {2, -1})[1] == Cell{1, 0}));
        QVERIFY((bresenham({1, 2}, {0, 0})[1] == Cell{0, 1}));
    }

    void truncationFallsShort() { QVERIFY((ddaTruncating({0, 0}, {6, 1}).back() == Cell{6, 0})); }

    void traversalTouchesWhatTheOracleDoes() {
        oracle::Dice dice(11);
        for (const std::int64_t tenths : {2, 5, 10}) {
            for (int i = 0; i < 700; ++i) {
                const oracle::Lattice from = dice.point(12);
                oracle::Lattice to = dice.point(12);
                to.x = i % 5 == 0 ? from.x : to.x;
                to.y = i % 7 == 0 ? from.y : to.y;
                const auto touched = oracle::touchedCells(from, to, tenths);
                std::vector<Cell> cells =
                    gridTraversal(exactSegment(Segment{from.decimal(), to.decimal()}),
                                  CellGrid(static_cast<double>(tenths) / 10));
                QCOMPARE(cells.size(), touched.size());
                QVERIFY(std::is_sorted(cells.begin(), cells.end(), [&](Cell a, Cell b) {
                    return touched.at(a) < touched.at(b);
                }));
                std::sort(cells.begin(), cells.end());
                QVERIFY(
                    std::equal(cells.begin(), cells.end(), touched.begin(),
                               [](Cell cell, const auto& entry) { return cell == entry.first; }));
            }
        }
    }

    void aBorderBelongsToTheHigherCell() {
        QVERIFY((CellGrid(0.2).cellOf(exact(Vec2{0.3, -0.3})) == Cell{2, -1}));
    }

    void theExactHitAgreesWithTheOracle() {
        oracle::Dice dice(12);
        for (int i = 0; i < 6000; ++i) {
            const oracle::Loop loop = dice.loop(3);
            const oracle::Lattice from = dice.point(5);
            const oracle::Lattice to = dice.point(5);
            const auto expected = oracle::firstHit(loop, from, to);
            const auto hit = exactRayHit({from.decimal(), to.decimal()}, Reach::Segment,
                                         oracle::polygonOf(loop));
            QCOMPARE(hit.has_value(), expected.has_value());
            QVERIFY(!hit || hit->t == Rational(expected->top, expected->bottom));
            QVERIFY(!hit || !hit->normal || dot(*hit->normal, to.decimal() - from.decimal()) < 0);
        }
    }

    void theNormalFacesTheRay() {
        QCOMPARE(*hitsOf({{-2, 1}, {2, 1}}, test::square).exact->normal, (Vec2{-1, 0}));
        QCOMPARE(*hitsOf({{-2, 0}, {2, 0}}, test::square).exact->normal, (Vec2{-1, 0}));
        QVERIFY(!hitsOf({{1, 1}, {9, 1}}, test::square).exact->normal);
    }

    void cellsStepOverAThinShape() {
        const RayHits hits = hitsOf({{0, 0}, {3, 3}}, {{{{0, 3}, {3, 0}, {3, 0.5}}}});
        QVERIFY(!hits.cell[CellMethod::Bresenham] && !hits.cell[CellMethod::Dda]);
        QCOMPARE(hits.exact->t, Rational(1, 2));
    }

    void anEndlessRayStopsAtItsFirstHit() {
        const Ray ray{{-20, 1}, {-19, 1}, true};
        const Scene scene = test::sceneOf({test::pentagram, test::square});
        const RayCourse course = courseOf(ray, scene, Box::around({-30, -5}, {30, 5}));
        QCOMPARE(rounded(course.travelled.to), (Vec2{0, 1}));
        COMPARE_TEXT(course.stoppedBy->name, "T");
        for (const CellMethod method : allCellMethods)
            QVERIFY((cellsOf(course, method, 1).back() == Cell{0, 1}));
    }

    void everyMethodFindsAWallJustPastACellCentre() {
        const RayHits hits =
            hitsOf({{0, 0}, {1, 0}, true}, {{{{5.2, -2}, {9, -2}, {9, 2}, {5.2, 2}}}});
        for (const CellMethod method : allCellMethods)
            QVERIFY((hits.cell[method] == Cell{6, 0}));
    }

    void anEndlessRayThatMissesStopsAtTheEdgeOfTheView() {
        const Ray ray{{0, 0}, {2, 1}, true};
        const RayCourse course = courseOf(ray, {}, Box::around({-9, -9}, {9, 9}));
        QCOMPARE(rounded(course.travelled.to), (Vec2{9, 4.5}));
        QCOMPARE(cellsOf(course, CellMethod::Bresenham, 1).size(), 10U);
        const RayCourse wide = courseOf(ray, {}, Box::around({-1e14, -1e14}, {1e14, 1e14}));
        QVERIFY(cellsOf(wide, CellMethod::Dda, 1).size() <= 1'000'000);
    }
};

CHALKLINE_TEST(RaysTest)

} // namespace chalkline

#include "rays_test.moc"
