#include "core/algorithms/coverage.h"
#include "core/algorithms/locator.h"
#include "core/analysis/containment_analysis.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

class ContainmentTest : public QObject {
    Q_OBJECT

    static Location expected(std::optional<int> turns, FillRule rule) {
        if (!turns)
            return Location::Boundary;
        const bool inside = rule == FillRule::EvenOdd ? *turns % 2 != 0 : *turns != 0;
        return inside ? Location::Inside : Location::Outside;
    }

private slots:
    void allMethodsAgreeWithTheOracleOnTangles() {
        oracle::Dice dice(7);
        for (int i = 0; i < 400; ++i) {
            const oracle::Loop loop = dice.loop(5);
            Polygon polygon = oracle::polygonOf(loop);
            polygon.fillRule = i % 2 == 0 ? FillRule::EvenOdd : FillRule::NonZero;
            const Locator locator(polygon);
            for (int k = 0; k < 80; ++k) {
                const oracle::Lattice p = dice.point(6);
                const std::optional<int> turns = oracle::turns(loop, p);
                const Containment result = analyseContainment(polygon, p.decimal());
                QCOMPARE(result.crossing.location, expected(turns, FillRule::EvenOdd));
                QCOMPARE(result.winding.location, expected(turns, FillRule::NonZero));
                QVERIFY(!turns || result.winding.number == *turns);
                QVERIFY(!result.convex.applies() ||
                        result.convex.location == result.crossing.location);
                QCOMPARE(locate(polygon, p.decimal()), expected(turns, polygon.fillRule));
                QCOMPARE(locator.locate(p.decimal()), expected(turns, polygon.fillRule));
            }
        }
    }

    // Frames of these sizes put the grid's own corners on lattice points, and so on edges.
    void theGridAgreesWithTheOracleAtEverySize() {
        oracle::Dice dice(10);
        for (int i = 0; i < 600; ++i) {
            const std::int64_t reach = i % 2 == 0 ? 4 : 10;
            oracle::Loop loop{{-reach, -reach}, {reach, reach}};
            for (std::int64_t n = dice.whole(1, 60); n > 0; --n)
                loop.push_back(dice.point(reach));
            const Polygon polygon = oracle::polygonOf(loop);
            const Locator locator(polygon,
                                  i % 3 == 0 ? std::nullopt : std::optional(i % 3 == 1 ? 1 : 4));
            for (int k = 0; k < 150; ++k) {
                const oracle::Lattice p = dice.point(reach + 1);
                const std::optional<int> turns = oracle::turns(loop, p);
                QCOMPARE(locator.winding(p.decimal()).location, expected(turns, FillRule::NonZero));
                QCOMPARE(locator.winding(p.decimal()).number, turns.value_or(0));
                QVERIFY(!turns ||
                        locator.crossing(p.decimal()) == crossingNumber(polygon, p.decimal()));
            }
        }
    }

    void theGridCopesWithTinyFarAndFlatShapes() {
        oracle::Dice dice(11);
        for (const auto& [origin, unit] :
             std::initializer_list<std::pair<Vec2, Vec2>>{{{9e14, -9e14}, {0.125, 0.125}},
                                                          {{}, {1e-320, 1e-320}},
                                                          {{}, {1e13, 1e-300}},
                                                          {{1, 1}, {1, 0}},
                                                          {{1, 1}, {}}}) {
            const auto place = [&dice, from = origin, step = unit] {
                return from + Vec2{step.x * static_cast<double>(dice.whole(-9, 9)),
                                   step.y * static_cast<double>(dice.whole(-9, 9))};
            };
            Polygon polygon{{Ring(30)}, FillRule::NonZero};
            std::generate(polygon.rings[0].begin(), polygon.rings[0].end(), place);
            const Locator locator(polygon);
            for (int k = 0; k < 100; ++k) {
                const Vec2 p = place();
                QCOMPARE(locator.locate(p), locate(polygon, p));
            }
        }
    }

    void pointsBetweenDoublesAreLocatedExactly() {
        oracle::Dice dice(8);
        for (int i = 0; i < 200; ++i) {
            oracle::Loop loop = dice.loop(3);
            const Locator locator(oracle::polygonOf(loop));
            for (oracle::Lattice& vertex : loop)
                vertex = {vertex.x * 3, vertex.y * 3};
            for (int k = 0; k < 40; ++k) {
                const oracle::Lattice p = dice.point(10);
                QCOMPARE(locator.locate(ExactVec2{Rational(p.x, 30), Rational(p.y, 30)}),
                         expected(oracle::turns(loop, p), FillRule::EvenOdd));
            }
        }
    }

    void thePentagramSplitsTheMethods() {
        const Containment result = analyseContainment(test::pentagram, {13, 2});
        QVERIFY((result.crossing == CrossingResult{Location::Outside, 2}));
        QVERIFY((result.winding == WindingResult{Location::Inside, -2}));
        QVERIFY(!result.convex.applies());
    }

    void theSideTestIsWrongOnAnL() {
        QCOMPARE(convexSideTest(test::letterL, {3, 1}), Location::Outside);
        QCOMPARE(crossingNumber(test::letterL, {3, 1}).location, Location::Inside);
    }

    void theRunningSumEndsOnTheExactTurns() {
        oracle::Dice dice(9);
        for (int i = 0; i < 2000; ++i) {
            const Polygon polygon = oracle::polygonOf(dice.loop(5));
            const Vec2 p = dice.point(5).decimal();
            double total = 0;
            const WindingResult watched = windingNumber(
                polygon, p, [&](const WindingStep& step) { total = step.total.degrees(); });
            QVERIFY(watched == windingNumber(polygon, p));
            QVERIFY(watched.location == Location::Boundary ||
                    std::abs(total - 360 * watched.number) < 1e-9);
        }
    }

    void anEdgeOwnsItsLowerEndOnly() {
        std::vector<EdgeMeeting> meetings;
        crossingNumber({{{{0, 0}, {4, -2}, {6, 0}, {4, 3}}}}, {3, 0},
                       [&](const CrossingStep& step) { meetings.push_back(step.meeting); });
        QVERIFY((meetings == std::vector{EdgeMeeting::UpperEnd, EdgeMeeting::UpperEnd,
                                         EdgeMeeting::CrossesUp, EdgeMeeting::Behind}));
    }
};

CHALKLINE_TEST(ContainmentTest)

} // namespace chalkline

#include "containment_test.moc"
